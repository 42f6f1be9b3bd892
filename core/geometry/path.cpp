#include "core/geometry/path.hpp"

#include <numbers>

namespace mazepress {

void Path::curve_to(Point first_control, Point second_control, Point to) {
    points_.emplace_back(first_control);
    points_.emplace_back(second_control);
    add(Verb::curve, to);
}

void Path::extend_to(Point to) {
    constexpr double straight_enough = 1e-3;  // The tangent of the angle.
    if (verbs_.back() == Verb::line) {
        const Point pen = points_.back();
        const Point behind = pen - points_[points_.size() - 2];
        const Point ahead = to - pen;
        if (dot(behind, ahead) > 0 && std::abs(cross(behind, ahead)) < straight_enough * dot(behind, ahead)) {
            points_.back() = to;
            return;
        }
    }
    line_to(to);
}

void Path::arc_by(double turns) {
    // An eighth of a turn per curve stays within five millionths of the radius.
    const int pieces = static_cast<int>(std::ceil(std::abs(turns) * 8 - 1e-4));
    if (pieces < 1) return;
    Point from = points_.back();
    const double radius = length(from);
    const double start = turns_of(from);
    const double handle = 4.0 / 3 * std::tan(turns / pieces * std::numbers::pi / 2);
    const auto tangent = [&](Point at) { return Point{-at.y, at.x} * handle; };
    for (int piece = 1; piece <= pieces; ++piece) {
        const Point to = direction(start + turns * piece / pieces) * radius;
        curve_to(from + tangent(from), to - tangent(to), to);
        from = to;
    }
}

void Path::append(const Path& other, const Placement& placement) {
    verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
    for (const Point at : other.points_) points_.emplace_back(placement(at));
}

Path Path::transformed(const Transform& transform) const {
    Path path = *this;
    for (PackedPoint& at : path.points_) at = transform(at);
    return path;
}

Box Path::bounds() const {
    Box box = points_.empty() ? Box{} : Box::spanning(points_.front(), points_.front());
    for (const Point at : points_) box = box.joined({at.x, at.y, at.x, at.y});
    return box;
}

void Path::reserve(std::size_t steps) {
    verbs_.reserve(steps);
    points_.reserve(steps);
}

void Path::shrink_to_fit() {
    verbs_.shrink_to_fit();
    points_.shrink_to_fit();
}

std::vector<Polyline> flatten(const Path& path) {
    constexpr int pieces_per_curve = 16;
    constexpr std::size_t usual_points = 4;
    std::vector<Polyline> lines;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (verb == Path::Verb::move) lines.emplace_back().reserve(usual_points);
        if (verb != Path::Verb::curve) return lines.back().push_back(points[0]);
        const Point from = lines.back().back();
        for (int piece = 1; piece <= pieces_per_curve; ++piece) {
            const double t = 1.0 * piece / pieces_per_curve;
            const double s = 1 - t;
            lines.back().push_back(from * (s * s * s) + points[0] * (3 * s * s * t) +
                                   points[1] * (3 * s * t * t) + points[2] * (t * t * t));
        }
    });
    return lines;
}

void add_polyline(Path& path, const Polyline& points) {
    path.move_to(points.front());
    for (const Point next : std::span(points).subspan(1)) path.line_to(next);
}

void bend_to(Path& path, Point from, Point corner, Point to) {
    path.curve_to(from + (corner - from) * (2.0 / 3), to + (corner - to) * (2.0 / 3), to);
}

double area_of(const Polyline& points) {
    double twice = 0;
    for (std::size_t at = 2; at < points.size(); ++at)
        twice += cross(points[at - 1] - points[0], points[at] - points[0]);
    return twice / 2;
}

Point nearest_on(const Segment& segment, Point at) {
    const Point run = segment.to - segment.from;
    const double along = dot(at - segment.from, run);
    if (along <= 0) return segment.from;
    return along >= dot(run, run) ? segment.to : segment.from + run * (along / dot(run, run));
}

double squared_distance(const Segment& segment, Point at) {
    const Point away = at - nearest_on(segment, at);
    return dot(away, away);
}

double squared_distance(const Segment& one, const Segment& other) {
    const auto parts = [](const Segment& line, const Segment& ends) {
        return cross(line.to - line.from, ends.from - line.from) *
                   cross(line.to - line.from, ends.to - line.from) <
               0;
    };
    if (parts(one, other) && parts(other, one)) return 0;
    return std::min({squared_distance(one, other.from), squared_distance(one, other.to),
                     squared_distance(other, one.from), squared_distance(other, one.to)});
}

}  // namespace mazepress
