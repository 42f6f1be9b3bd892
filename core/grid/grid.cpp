#include "core/grid/grid.hpp"

#include "core/grid/tracery.hpp"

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

double Course::turns() const {
    const double turns = turns_of(to) - turns_of(from);
    return turns - std::floor(turns);
}

Point Grid::outward(EdgeId edge) const {
    const Course& course = edges[edge].course;
    const Point along = unit(Point(course.to) - course.from);
    const Point normal{along.y, -along.x};
    return dot(normal, course.middle() - centres[edges[edge].first]) > 0 ? normal : normal * -1;
}

double Grid::clear_radius(CellId cell) const {
    if (tracery) return tracery->clear_radii[cell];
    double radius = 1;
    for (const Link link : neighbours(cell)) {
        radius = std::min(radius, length(edges[link.edge].course.middle() - centres[cell]));
    }
    return radius;
}

bool faces_open_paper(const std::vector<Segment>& rim, Point gap, Point outward) {
    constexpr double step = 0.4;  // In cells.
    const Point aside{-outward.y, outward.x};
    const Point step_outside = gap + outward * step;
    const Point further = step_outside + outward * step;
    return escapes(rim, step_outside, outward) &&
           (escapes(rim, further + aside, outward) || escapes(rim, further - aside, outward));
}

}  // namespace mazepress
