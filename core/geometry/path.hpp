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

    /// Adds all of another path.
    void append(const Path& other, const Placement& placement);
    Path transformed(const Transform& transform) const;

    void reserve(std::size_t steps);
    void shrink_to_fit();
    std::size_t steps() const { return verbs_.size(); }

    /// Holds every point, control points too.
    Box bounds() const;

    /// Calls `visit(verb, points)` for each step: three points for a curve, else one.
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

}  // namespace mazepress
