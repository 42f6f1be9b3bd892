#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

inline constexpr int most_stars = 5;

/// The width of a row of stars that is this high.
inline double width_of_stars(double height) {
    constexpr double pitch = 1.15;
    return pitch * most_stars * height;
}

/// Draws a row of stars with `filled` of them filled in, from the side where a line starts. They have the
/// colour of titles, unless they are given an `ink`.
void draw_stars(Canvas& canvas, Point centre, double height, int filled,
                std::optional<Colour> ink = std::nullopt);

/// Draws the frame of the sheet's theme just inside `area`.
void draw_frame(Canvas& canvas, const Box& area);

/// What the frame of the sheet's theme takes on each side. It is 0 if there is none.
double frame_depth(const Sheet& sheet);

}  // namespace mazepress
