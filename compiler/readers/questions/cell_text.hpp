#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/roster/table.hpp"

namespace mazepress {

enum class Markup { unknown, none, html };

/// Turns the cells of these columns into the text that is printed, and names them for later messages. Warns
/// of a picture, and of a fraction that has become a date. `columns` starts with the question's. Throws a
/// Problem at a cell that cannot be printed. False, with a warning, if a cell has only a picture.
bool prepare_cells(CsvRow& row, const std::vector<std::size_t>& columns, Markup markup,
                   Diagnostics& diagnostics);

/// The cell's text and place. An empty one stands at its row.
Setting<std::string> text_at(const CsvRow& row, std::size_t column);

/// Null if it is empty.
const TypedCell* typed_at(const CsvRow& row, std::size_t column);

}  // namespace mazepress
