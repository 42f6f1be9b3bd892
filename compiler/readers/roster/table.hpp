#pragma once

#include <functional>
#include <optional>

#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/readers/roster/csv.hpp"

namespace mazepress {

using Column = std::optional<std::size_t>;

/// The headings or numbers of the name's columns, if the manifest gives them.
using ChosenColumns = std::vector<Setting<std::string>>;

struct Table {
    std::optional<CsvRow> header;
    std::vector<CsvRow> rows;  ///< Below the header.
    char delimiter = ',';
    std::vector<std::string> worksheets{};  ///< Those of its workbook, with its own first.
};

using IsHeading = std::function<bool(const std::string& cell)>;

/// Finds the header, and the delimiter unless it is given.
Table read_table(const Source& source, const IsHeading& is_heading, std::optional<char> delimiter);

/// "row 3, column B", where the column counts from 0.
Message cell_name(const CsvRow& row, std::size_t column, std::string_view heading = "");

/// Null if it is empty.
const TypedCell* typed_cell(const CsvRow& row, Column column);

/// Throws a Problem at the cell if it is a spreadsheet's error, such as #N/A.
void refuse_if_error(const TypedCell& cell);
/// The same for each of these cells.
void refuse_errors(const CsvRow& row, const std::vector<Column>& columns);

/// Empty past the end of the row.
std::string_view cell_of(const CsvRow& row, Column column);

/// The same, but a workbook's number is as it is stored, whatever its format.
std::string unformatted(const CsvRow& row, Column column);

/// The cell's text, for a reader that parts lists at commas. A workbook's 1,000 is 1000, and its 0,5 is 0.5.
std::string as_one_value(const TypedCell& cell);

/// False for an empty cell, a dash or "N/A".
bool is_filled_in(std::string_view cell);

/// Those that are not empty, with spaces between.
std::string joined_cells(const CsvRow& row, const std::vector<Column>& columns);

}  // namespace mazepress
