#pragma once

#include <string>

#include "compiler/readers/roster/table.hpp"
#include "compiler/readers/yaml/value.hpp"

namespace mazepress {

/// A row of a table, as the keys of a sheet.
struct SheetRow {
    Position at;
    std::vector<Entry> entries{};
    /// Sets its seed apart from the other rows', if the table has a seed of its own.
    std::string seed_ending{};
    bool sound = true;
};

/// The table that the value of `table` names or holds. It has no header if none of its headings is known.
Table open_sheet_table(const Value& value);

/// Reports each heading and cell that cannot be read, and throws a Problem if the table cannot. Adds to
/// `trees`.
std::vector<SheetRow> read_sheet_table(const Value& value, std::deque<YamlTree>& trees);

}  // namespace mazepress
