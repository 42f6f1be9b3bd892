#include "core/flow/mosaic.hpp"

#include "core/geometry/lines.hpp"

namespace mazepress {

Mosaic Mosaic::blank(std::vector<Polyline> contours) {
    const Box bounds = bounds_of(contours);
    const double scale = 1 / std::max(bounds.width(), bounds.height());
    Mosaic mosaic{.size = {bounds.width() * scale, bounds.height() * scale}, .is_picture = false};
    for (Polyline& contour : contours) {
        for (Point& at : contour) at = (at - bounds.centre()) * scale;
        mosaic.borders.push_back({contour, paper, 0});
        mosaic.borders.back().points.push_back(contour.front());
    }
    mosaic.areas.push_back({.loops = std::move(contours)});
    return mosaic;
}

}  // namespace mazepress
