#pragma once

#include <optional>

#include "compiler/diagnostics/setting.hpp"
#include "compiler/roster/csv.hpp"

namespace mazepress {

/// A roster file's rows, and what its columns hold.
struct RosterTable {
    std::optional<CsvRow> header;
    std::vector<CsvRow> rows;               ///< Below the header.
    std::vector<std::size_t> name;          ///< The columns that, joined, make the name.
    std::optional<std::size_t> whole_name;  ///< A column that may hold all of it already.
    std::optional<std::size_t> id;
    std::optional<std::size_t> difficulty;
    std::optional<std::size_t> age;
};

/// Finds the delimiter, the header and the columns. `chosen` holds the headings or numbers of the name's
/// columns, if the manifest gives them. Throws a Problem that lists the columns where the name's is unclear.
RosterTable read_roster_table(const Source& source, const std::vector<Setting<std::string>>& chosen);

/// Empty past the end of the row.
std::string_view cell_of(const CsvRow& row, std::optional<std::size_t> column);

/// It depends on this row alone, so that no pupil can change another's name.
std::string name_in(const RosterTable& table, const CsvRow& row);

}  // namespace mazepress
