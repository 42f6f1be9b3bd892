#include "core/shapes/shapes.hpp"

#include <array>

namespace mazepress {

std::span<const Shape* const> all_shapes() {
    static constexpr std::array shapes{&rectangle, &circle, &hex, &triangle, &organic};
    return shapes;
}

Grid tiling_around(const Shape& shape, GridSize size) {
    const GridSize larger =
        shape.counts_rings ? GridSize{.rings = size.rings + 1} : GridSize{size.columns + 4, size.rows + 4};
    return (shape.tiling ? shape.tiling : shape.make)(larger);
}

std::size_t columns_times_rows(GridSize size) {
    return static_cast<std::size_t>(size.columns) * static_cast<std::size_t>(size.rows);
}

GridSize largest_grid(const Shape& shape, Size room) {
    // 190.5 mm holds twenty cells of 9.525 mm, whichever way the division rounds.
    const Size limit{room.width + 1e-6, room.height + 1e-6};
    const auto largest = [](int most, auto fits) {
        int count = fewest_across;
        while (count < most && fits(count + 1)) ++count;
        return count;
    };
    if (shape.counts_rings) {
        return {.rings = largest(most_rings, [&](int rings) {
                    return scale_to_fit(shape.extent({.rings = rings}), limit) >= 1;
                })};
    }
    return {largest(most_columns,
                    [&](int columns) {
                        return shape.extent({columns, fewest_across}).width <= limit.width;
                    }),
            largest(most_columns, [&](int rows) {
                return shape.extent({fewest_across, rows}).height <= limit.height;
            })};
}

}  // namespace mazepress
