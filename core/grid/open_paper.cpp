#include "core/grid/open_paper.hpp"

#include <algorithm>

namespace mazepress {
namespace {

/// True if a ray from `origin` along `heading` meets no wall of the rim.
bool escapes(const std::vector<Segment>& rim, Point origin, Point heading) {
    constexpr double graze = 1e-3;
    return std::ranges::none_of(rim, [&](const Segment& wall) {
        const double from_side = cross(heading, wall.from - origin);
        const double to_side = cross(heading, wall.to - origin);
        if (std::min(from_side, to_side) > graze || std::max(from_side, to_side) < -graze) return false;
        const double share = std::abs(from_side - to_side) < graze ? 0.5 : from_side / (from_side - to_side);
        return dot(wall.from + (wall.to - wall.from) * share - origin, heading) > 0;
    });
}

}  // namespace

bool faces_open_paper(const std::vector<Segment>& rim, Point gap, Point outward) {
    const Point aside{-outward.y, outward.x};
    const Point step_outside = gap + outward * 0.4;
    const Point further = step_outside + outward * 0.4;
    return escapes(rim, step_outside, outward) &&
           (escapes(rim, further + aside, outward) || escapes(rim, further - aside, outward));
}

}  // namespace mazepress
