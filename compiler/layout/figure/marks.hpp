#pragma once

#include "compiler/layout/figure/figure.hpp"

namespace mazepress {

/// Writes a puzzle's marks in their cells, all at one size and clear of the walls. A key has only those on
/// the route, and none if they would be too small to read. On a puzzle that is an error.
void draw_marks(Canvas& canvas, const CarvedMaze& maze, View view, const Placement& placement,
                double corridor);

/// Under a puzzle, a blank for each item to collect. Under a key, the answer.
class AnswerRow {
public:
    AnswerRow(Canvas& canvas, const PlannedMaze& maze, View view, double width);

    double height() const;
    void draw(double left, double right, double top);

private:
    Canvas& canvas_;
    Block answer_;
    int blanks_ = 0;
    int rows_ = 0;
    double pitch_ = 0;
};

}  // namespace mazepress
