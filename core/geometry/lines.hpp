// Measuring, thinning and smoothing polylines. Mazes depend on all of it, so it is frozen.
#pragma once

#include <array>

#include "core/geometry/path.hpp"

namespace mazepress {

double length_of(const Polyline& line);

/// The box that holds the points. There must be at least one.
Box bounds_of(const Polyline& points);
Box bounds_of(const std::vector<Polyline>& lines);

/// The area that some loops have on their right.
double area_within(const std::vector<Polyline>& loops);

/// Adds small boxes that hug the line, and together cover it.
void add_cover(const Polyline& line, std::vector<Box>& boxes);

/// True if the point is inside the polygon, by the even-odd rule.
bool encloses(const Polyline& polygon, Point at);

/// The same line as points that are evenly spaced along it, as near to `step` apart as its length allows.
Polyline resampled(const Polyline& line, double step);

/// The same line with more points, so that no part of it is longer than `longest`.
Polyline subdivided(const Polyline& line, double longest);

/// Drops the points that lie within `slack` of the line through the rest, by Douglas and Peucker's method.
/// Both ends stay.
Polyline simplified(const Polyline& line, double slack);

/// Points on a curve that cuts `corner` by at most `depth`. A run of gentle corners becomes one flowing
/// curve, and a sharp one stays all but sharp.
std::array<Point, 4> round_corner(Point before, Point corner, Point after, double depth);

}  // namespace mazepress
