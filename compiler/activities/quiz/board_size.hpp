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

/// What a board's grid is chosen for.
struct BoardWants {
    const BoardBulk& bulk;
    Size room;
    int most_boxes;  ///< With more, a question would come twice.
};

/// A route is about half of the boxes. It may be a little more where the questions are few.
int least_boxes_for(int steps);

GridSize grid_for_steps(int steps, const BoardWants& wants);

/// The most boxes that suit the age and leave the text easy to read.
GridSize grid_for_age(int age, bool shares_its_page, const BoardWants& wants);

}  // namespace mazepress
