#pragma once

#include <memory>

#include "core/geometry/path.hpp"

// The small shapes from which scenes are painted. Each closed one runs clockwise, so that they merge in a
// path.
namespace mazepress {

/// The sine of this share of a full turn. Every platform gives the same bits.
inline double sine(double turns) {
    return direction(turns).x;
}

/// The vector, turned a quarter clockwise.
inline Point across(Point way) {
    return {-way.y, way.x};
}

/// Adds a smooth closed curve that rounds off each of the corners.
void add_loop(Path& path, const Polyline& corners);
/// Adds a closed shape with sharp corners.
void add_polygon(Path& path, Polyline corners);
/// Continues the path with a smooth curve that rounds off the corners, and ends at the last.
void flow_along(Path& path, const Polyline& corners);

/// `way` is the unit vector along its width.
void add_oval(Path& path, Point centre, Size size, Point way = {1, 0});
void add_disc(Path& path, Point centre, double diameter);
void add_leaf(Path& path, Point stalk, Point tip);
/// A star with four points.
void add_sparkle(Path& path, Point centre, double width);
void add_heart(Path& path, Point centre, double width);
/// A cloud with a flat base, which just fills the box.
void add_cloud(Path& path, const Box& box);
/// A dot, once it is stroked with round ends. It takes a sixth of the room of a disc in a file.
void add_dot(Path& path, Point at);

/// The nearest twentieth of a millimetre, which takes less room in a file.
Point snapped(Point at);

/// The path with each point moved so. Null for an empty path.
std::shared_ptr<const Path> snapped(const Path& path);

}  // namespace mazepress
