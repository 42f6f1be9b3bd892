#pragma once

#include <map>

#include "tests/support/raster.hpp"

namespace mazepress::testing {

/// A rectangle of cells with corner entrances, as it is printed: its text from poppler, and its walls from
/// the ink.
class PrintedGrid {
public:
    using Cell = std::pair<int, int>;  ///< Its column and row.

    /// It takes nothing from the report but the maze's box and its numbers of columns and rows.
    PrintedGrid(const Json& maze, const std::vector<Word>& words, Raster page);

    Cell finish() const { return {columns_ - 1, rows_ - 1}; }
    std::string text_in(Cell cell) const { return texts_.contains(cell) ? texts_.at(cell) : ""; }
    const std::map<Cell, std::string>& texts() const { return texts_; }
    bool is_shaded(Cell cell) const;
    std::vector<Cell> neighbours(Cell cell) const;
    /// The neighbours that no wall shuts off, other than `behind`.
    std::vector<Cell> ways_on(Cell cell, Cell behind) const;
    /// True if the finish can be reached from here without going back.
    bool leads_out(Cell cell, Cell behind) const;

private:
    Point centre_of(Cell cell) const;

    Box box_;
    int columns_;
    int rows_;
    Raster page_;
    std::map<Cell, std::string> texts_;
};

/// Reads each maze of m.pdf as a PrintedGrid.
std::vector<PrintedGrid> printed_grids(const Scratch& scratch, const Json& report);

}  // namespace mazepress::testing
