#include "tests/support/regions.hpp"

#include <set>

#include "core/grid/disjoint_sets.hpp"
#include "core/grid/grid.hpp"

namespace mazepress::testing {

Regions::Regions(const Raster& page, double pencil, const std::vector<Segment>& plugs)
    : width_(static_cast<int>(page.size().width / page.pixel())),
      height_(static_cast<int>(page.size().height / page.pixel())),
      pixel_(page.pixel()) {
    constexpr int palest_ink = 235;
    const double plug_reach = std::max(pencil, 1.5 * pixel_);
    std::vector<bool> is_ink;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const Point place = Point{x + 0.5, y + 0.5} * pixel_;
            is_ink.push_back(page.darkest(place, pencil) < palest_ink ||
                             std::ranges::any_of(plugs, [&](const Segment& plug) {
                                 return squared_distance(plug, place) < plug_reach * plug_reach;
                             }));
        }
    }
    const auto width = static_cast<CellId>(width_);
    DisjointSets sets(is_ink.size());
    for (CellId at = 0; at < is_ink.size(); ++at) {
        if (at % width > 0 && is_ink[at] == is_ink[at - 1]) sets.join(at, at - 1);
        if (at >= width && is_ink[at] == is_ink[at - width]) sets.join(at, at - width);
    }
    for (CellId at = 0; at < is_ink.size(); ++at)
        parts_.push_back((static_cast<int>(sets.find(at)) + 1) * (is_ink[at] ? -1 : 1));
}

int Regions::at(Point place) const {
    const auto index = [&](double millimetres, int size) {
        return static_cast<std::size_t>(std::clamp(static_cast<int>(millimetres / pixel_), 0, size - 1));
    };
    return parts_[index(place.y, height_) * static_cast<std::size_t>(width_) + index(place.x, width_)];
}

std::size_t Regions::ink_parts(const Box& area) const {
    std::set<int> found;
    for (int row = 0; row * pixel_ < area.height(); ++row) {
        for (int column = 0; column * pixel_ < area.width(); ++column) {
            if (const int part = at(area.top_left() + Point{1.0 * column, 1.0 * row} * pixel_); part < 0)
                found.insert(part);
        }
    }
    return found.size();
}

}  // namespace mazepress::testing
