#pragma once

#include <string>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/roster/table.hpp"

// The text that is printed for a cell of a question bank.
namespace mazepress {

/// Whether a file's cells are HTML.
enum class Markup { unknown, none, html };

/// Turns the cells of these columns into the text that is printed, and names them for later messages. Warns
/// of a picture, and of a fraction that has become a date. `columns` starts with the question's. Throws a
/// Problem at a cell that cannot be printed. False, with a warning, if a cell has only a picture.
bool prepare_cells(CsvRow& row, const std::vector<std::size_t>& columns, Markup markup,
                   Diagnostics& diagnostics);

/// A cell's text and position. An empty cell has the position of its row.
Setting<std::string> text_at(const CsvRow& row, std::size_t column);

/// The cell in this column, or null if it is empty.
const TypedCell* typed_at(const CsvRow& row, std::size_t column);

/// What a browser would show of a cell, on one line.
struct ShownText {
    std::string text;
    bool has_picture = false;
};

/// Reads a cell that is known to be HTML.
ShownText shown_html(const std::string& html);

/// Reads a cell that may be HTML. Tags count only if used as tags, so "a<b" and "What does <b> do?" stay.
ShownText shown_if_html(const std::string& text);

}  // namespace mazepress
