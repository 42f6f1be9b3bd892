#include "core/design/terrain.hpp"

#include <bit>
#include <optional>

namespace mazepress {
namespace {

/// Which third of `extent` holds the whole of the cell at `at`. A third of under two cells needs only its
/// centre.
std::optional<int> third_of(std::int32_t at, std::int32_t extent) {
    const auto third = [&](std::int64_t point) { return std::clamp<std::int64_t>(3 * point / extent, 0, 2); };
    const std::int64_t reach = extent < 6 * Terrain::cell ? 0 : Terrain::cell / 2 - 1;
    if (third(at - reach) != third(at + reach)) return std::nullopt;
    return static_cast<int>(third(at));
}

}  // namespace

Terrain::Terrain(const Grid& grid) : grid_(grid), side_(whole_root(grid.size())) {
    const std::int32_t width = in_parts(grid.bounds.width());
    const std::int32_t height = in_parts(grid.bounds.height());
    places_.reserve(grid.size());
    for (const Point centre : grid.centres) {
        const std::int32_t x = in_parts(centre.x - grid.bounds.left);
        const std::int32_t y = in_parts(centre.y - grid.bounds.top);
        const std::optional<int> column = third_of(x, width);
        const std::optional<int> row = third_of(y, height);
        places_.push_back(
            {x, y, static_cast<std::uint16_t>(column && row ? 1 << (3 * *row + *column) : 0), false});
        ninths_ |= places_.back().ninth;
    }
    for (const EdgeId edge : grid.rim) places_[grid.edges[edge].first].is_on_rim = true;
}

int whole_root(std::uint64_t number) {
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << (std::bit_width(number) / 2); bit != 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= number) root += bit;
    }
    return static_cast<int>(root);
}

}  // namespace mazepress
