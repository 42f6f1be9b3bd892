// What the textures are drawn with. Lengths are in cells, and angles in turns.
#pragma once

#include <functional>
#include <numbers>

#include "core/arithmetic/random.hpp"
#include "core/flow/pen.hpp"

namespace mazepress::textures {

using flow::Pen;

inline constexpr double full_turn = 2 * std::numbers::pi;

/// A number from `low` up to `high`. It spends one draw.
inline double between(double low, double high, Random& random) {
    constexpr std::uint32_t steps = 1 << 16;
    return low + (high - low) * random.below(steps) / steps;
}

inline double either_sign(Random& random) {
    return random.below(2) == 0 ? 1 : -1;
}

inline Point somewhere_in(const Box& box, Random& random) {
    const double x = between(box.left, box.right, random);
    return {x, between(box.top, box.bottom, random)};
}

inline double sine(double turns) {
    return direction(turns).x;
}

/// The side of a square that is as large as the pen's bounds. A texture's features grow with it.
inline double side_of(const Pen& pen) {
    return std::sqrt(pen.bounds().width() * pen.bounds().height());
}

/// Turns by this much about the origin, and then moves to `to`.
inline Transform turned(double turns, Point to) {
    return {direction(turns + 0.25), direction(turns + 0.5), to};
}

/// A middle for a pattern that has one. It is the area's own, unless the area is a bare page.
Point focus_of(const Pen& pen, Random& random);

/// The points of a curve, from `first` to `last` of its parameter. It is about `reach` long.
Polyline traced(double first, double last, double reach, const std::function<Point(double)>& point_at);

/// A circle, which ends where it starts.
Polyline ring_round(Point centre, double radius);

/// Draws lanes that lie at even distances from some lines. They round their corners as they get further off.
void draw_offsets(Pen& pen, const std::vector<Polyline>& lines);

/// Draws evenly spaced lanes that follow a field of directions, by Jobard and Lefer's method.
void draw_streamlines(Pen& pen, const std::function<Point(Point)>& current_at);

}  // namespace mazepress::textures
