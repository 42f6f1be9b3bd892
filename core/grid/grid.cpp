#include "core/grid/grid.hpp"

#include "core/grid/tracery.hpp"

namespace mazepress {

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

}  // namespace mazepress
