#pragma once

#include <vector>

#include "core/geometry/path.hpp"

namespace mazepress {

using Polyline = std::vector<Point>;

struct Segment {
    Point from;
    Point to;
};

/// One for each of the path's pieces. Outlines depend on it, so the result is frozen.
std::vector<Polyline> flatten(const Path& path);

/// Clockwise from the top left.
inline Polyline corners_of(const Box& box) {
    return {box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}};
}

void add_polyline(Path& path, const Polyline& points);
/// The parabola that leaves `from` towards `corner`, and comes from there to `to`.
void bend_to(Path& path, Point from, Point corner, Point to);

/// Of the polygon. It is positive if the points run clockwise on the page.
double area_of(const Polyline& points);

Point nearest_on(const Segment& segment, Point at);
double squared_distance(const Segment& segment, Point at);
double squared_distance(const Segment& one, const Segment& other);

}  // namespace mazepress
