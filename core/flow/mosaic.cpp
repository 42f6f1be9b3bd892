#include "core/flow/mosaic.hpp"

#include "core/geometry/lines.hpp"

namespace mazepress {

double Mosaic::Area::size_as_an_eye() const {
    constexpr double least_roundness = 0.04;  // A disc's area is 0.08 of its edge squared.
    if (!is_dark_detail()) return 0;
    const Polyline& edge = *std::ranges::max_element(loops, {}, area_of);
    return area_of(edge) < least_roundness * length_of(edge) * length_of(edge) ? 0 : area_of(edge);
}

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
