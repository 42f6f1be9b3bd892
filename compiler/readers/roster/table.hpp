#pragma once

#include <functional>
#include <optional>

#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/readers/roster/workbook/workbook.hpp"

namespace mazepress {

/// A cell as it was written, with its line breaks.
struct TypedCell {
    std::size_t column;
    Position at;
    std::string text;
    CellKind kind = CellKind::plain;
    StoredCell stored{};
};

struct CsvRow {
    Position at;                     ///< Its first line.
    std::vector<std::string> cells;  ///< Single-spaced and in NFC, without the empty ones at the end.
    std::size_t width = 0;           ///< How many cells it has, counting the empty ones at the end.
    bool unclosed_quote = false;
    bool spans_lines = false;
    std::size_t number = 0;          ///< From 1, as a spreadsheet numbers it.
    std::vector<TypedCell> typed{};  ///< Its cells that are not empty.
};

/// The rows that are not blank, from line `first_line` on. This is the only place that knows libcsv.
std::vector<CsvRow> parse_csv(const Source& source, char delimiter, std::size_t first_line,
                              std::size_t most_rows);

/// A column's index, from 0. None if the table has no such column.
using Column = std::optional<std::size_t>;

/// The headings or numbers of the name's columns, if the manifest gives them.
using ChosenColumns = std::vector<Setting<std::string>>;

struct Table {
    std::optional<CsvRow> header;
    std::vector<CsvRow> rows;  ///< Below the header.
    char delimiter = ',';
    std::vector<std::string> worksheets{};  ///< The names of its workbook's sheets, with its own first.
};

using IsHeading = std::function<bool(const std::string& cell)>;

/// Finds the header, and the delimiter unless it is given.
Table read_table(const Source& source, const IsHeading& is_heading, std::optional<char> delimiter);

/// "row 3, column B", where the column counts from 0.
Message cell_name(const CsvRow& row, std::size_t column, std::string_view heading = "");

/// The cell as it was written. Null if it is empty.
const TypedCell* typed_cell(const CsvRow& row, Column column);

/// Throws a Problem at the cell if it is a spreadsheet's error, such as #N/A.
void refuse_if_error(const TypedCell& cell);
/// Throws a Problem at the first of these cells that is a spreadsheet's error.
void refuse_errors(const CsvRow& row, const std::vector<Column>& columns);

/// The cell's text. Empty if there is no such column, or the row ends before it.
std::string_view cell_of(const CsvRow& row, Column column);

/// The cell's text, or a workbook's number as it is stored, whatever its format.
std::string unformatted(const CsvRow& row, Column column);

/// The cell's text, for a reader that parts lists at commas. A workbook's 1,000 is 1000, and its 0,5 is 0.5.
std::string as_one_value(const TypedCell& cell);

/// False for an empty cell, a dash or "N/A".
bool is_filled_in(std::string_view cell);

/// The texts of these cells, with single spaces between.
std::string joined_cells(const CsvRow& row, const std::vector<Column>& columns);

}  // namespace mazepress
