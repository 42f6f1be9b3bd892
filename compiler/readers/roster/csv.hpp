#pragma once

#include <string>
#include <vector>

#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/readers/roster/workbook/cell.hpp"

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
    std::size_t width = 0;           ///< With them.
    bool unclosed_quote = false;
    bool spans_lines = false;
    std::size_t number = 0;          ///< As a spreadsheet shows it.
    std::vector<TypedCell> typed{};  ///< Those that are not empty.
};

/// The rows that are not blank, from line `first_line` on. This is the only place that knows libcsv.
std::vector<CsvRow> parse_csv(const Source& source, char delimiter, std::size_t first_line,
                              std::size_t most_rows);

}  // namespace mazepress
