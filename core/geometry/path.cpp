#include "core/geometry/path.hpp"

#include <numbers>

namespace mazepress {

void Path::curve_to(Point first_control, Point second_control, Point to) {
    points_.emplace_back(first_control);
    points_.emplace_back(second_control);
    add(Verb::curve, to);
}

void Path::extend_to(Point to) {
    if (verbs_.back() == Verb::line) {
        const Point pen = points_.back();
        const Point behind = pen - points_[points_.size() - 2];
        const Point ahead = to - pen;
        if (dot(behind, ahead) > 0 && std::abs(cross(behind, ahead)) < 1e-3 * dot(behind, ahead)) {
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

}  // namespace mazepress
