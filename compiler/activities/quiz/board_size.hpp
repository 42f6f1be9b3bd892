// How many boxes a board has, and in how many columns and rows. It is frozen, so it guesses the size of text
// and reads no font.
#pragma once

#include <optional>

#include "compiler/activities/shared/lesson/question.hpp"
#include "core/geometry/geometry.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress {

/// The most that any of some texts needs, in ems.
struct Bulk {
    double unbroken = 0;      ///< The width of a word or a sum.
    double whole = 0;         ///< The width of a text on one line.
    double line = 0;          ///< The height of a line.
    Size picture{};           ///< Of one.
    double picture_area = 0;  ///< Of all that a text has.
};

struct BoardBulk {
    Bulk questions;
    Bulk labels;
};

BoardBulk bulk_of(const Questions& questions);

struct BoardGrid {
    GridSize size;
    int points;  ///< About how large its text would be.
};

/// The grid with this many boxes, or a few more, in which the text would be largest.
BoardGrid best_board_grid(int boxes, const BoardBulk& bulk, Size room);

}  // namespace mazepress
