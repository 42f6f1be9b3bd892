#include "core/design/terrain.hpp"

#include <array>
#include <bit>

namespace mazepress {
namespace {

int third_of(std::int64_t at, std::int32_t extent) {
    return static_cast<int>(3 * at >= extent) + static_cast<int>(3 * at >= std::int64_t{2} * extent);
}

/// True if a cell lies partly in one third of the extent and partly in the next. Under six cells, none does.
/// In a grid that flows, a tour must reach further into a third, so that it is in that third of the page too.
bool is_astride(std::int32_t at, std::int32_t extent, bool flows) {
    constexpr std::int32_t parts_of_the_extent = 14;
    const std::int64_t reach = flows ? extent / parts_of_the_extent : Terrain::cell / 2 - 1;
    return extent >= 6 * Terrain::cell && third_of(at - reach, extent) != third_of(at + reach, extent);
}

}  // namespace

Terrain::Terrain(const Grid& grid) : grid_(grid), side_(whole_root(grid.size())) {
    const std::int32_t width = in_parts(grid.bounds.width());
    const std::int32_t height = in_parts(grid.bounds.height());
    if (grid.flow) {
        passages_ = grid.flow->passages;
        background_percent_ = static_cast<int>(100 * std::ranges::count(grid.flow->is_in_background, true) /
                                               std::ssize(grid.centres));
    }
    std::array<CellId, 9> cells_in{};
    places_.reserve(grid.size());
    for (const Point centre : grid.centres) {
        const std::int32_t x = in_parts(centre.x - grid.bounds.left);
        const std::int32_t y = in_parts(centre.y - grid.bounds.top);
        const int ninth = 3 * third_of(y, height) + third_of(x, width);
        ++cells_in[static_cast<std::size_t>(ninth)];
        places_.push_back(
            {x, y,
             static_cast<std::uint16_t>(
                 is_astride(x, width, flows()) || is_astride(y, height, flows()) ? 0 : 1 << ninth),
             false});
    }
    ninths_ = static_cast<int>(
        std::ranges::count_if(cells_in, [&](CellId cells) { return 20 * cells >= grid.size(); }));
    for (const EdgeId edge : grid.rim) places_[grid.edges[edge].first].is_on_rim = true;
    rim_percent_ =
        static_cast<int>(100 * std::ranges::count_if(places_, &Place::is_on_rim) / std::ssize(places_));
}

int whole_root(std::uint64_t number) {
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << (std::bit_width(number) / 2); bit != 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= number) root += bit;
    }
    return static_cast<int>(root);
}

}  // namespace mazepress
