#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace mazepress {

/// Straight lines and cubic curves, as every output format understands them.
class Path {
public:
    enum class Verb : std::uint8_t { move, line, curve };

    void move_to(Point to) { add(Verb::move, to); }
    void line_to(Point to) { add(Verb::line, to); }
    void curve_to(Point first_control, Point second_control, Point to);

    /// Like line_to(), but lengthens the last line when `to` lies straight ahead of it.
    void extend_to(Point to);

    /// Continues from the current point round the origin. Positive `turns` run clockwise.
    void arc_by(double turns);

    /// Adds all of another path, moved and scaled by `placement`.
    void append(const Path& other, const Placement& placement);
    Path transformed(const Transform& transform) const;

    void reserve(std::size_t steps);
    void shrink_to_fit();
    std::size_t steps() const { return verbs_.size(); }

    /// The box that holds every point, control points included.
    Box bounds() const;

    /// Calls `visit(verb, points)` for each step. A curve has three points, and any other step has one.
    template <class Visit>
    void for_each(Visit visit) const {
        auto next = points_.begin();
        std::array<Point, 3> points;
        for (const Verb verb : verbs_) {
            const std::size_t count = verb == Verb::curve ? 3 : 1;
            for (std::size_t i = 0; i < count; ++i) points[i] = *next++;
            visit(verb, std::span<const Point>(points.data(), count));
        }
    }

private:
    void add(Verb verb, Point to) {
        verbs_.push_back(verb);
        points_.emplace_back(to);
    }

    std::vector<Verb> verbs_;
    std::vector<PackedPoint> points_;
};

using Polyline = std::vector<Point>;

struct Segment {
    Point from;
    Point to;
};

/// One polyline for each unbroken piece of the path. Outlines depend on the result, so it is frozen.
std::vector<Polyline> flatten(const Path& path);

/// The four corners, clockwise from the top left.
inline Polyline corners_of(const Box& box) {
    return {box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}};
}

/// Adds the points as a new piece of the path. There must be at least one.
void add_polyline(Path& path, const Polyline& points);
/// Continues a path that is at `from` with a parabola to `to`, which rounds off `corner`.
void bend_to(Path& path, Point from, Point corner, Point to);

/// The area of a polygon. It is positive if the points run clockwise on the page, and otherwise negative.
double area_of(const Polyline& points);

Point nearest_on(const Segment& segment, Point at);
double squared_distance(const Segment& segment, Point at);
double squared_distance(const Segment& one, const Segment& other);

}  // namespace mazepress
