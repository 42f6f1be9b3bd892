#pragma once

#include <span>
#include <string_view>

#include "core/grid/grid.hpp"
#include "core/puzzle/entrances.hpp"

namespace mazepress {

/// A shape uses either columns and rows, or rings. The unused counts are zero.
struct GridSize {
    int columns = 0;
    int rows = 0;
    int rings = 0;
    auto operator<=>(const GridSize&) const = default;
};

inline constexpr int fewest_across = 2;
inline constexpr int most_columns = 1000;
inline constexpr int most_rings = 200;

/// A way to tile the plane. A new one is a file in this folder and a row in shapes.cpp.
struct Shape {
    std::string_view name;
    Grid (*make)(GridSize);
    Size (*extent)(GridSize);        ///< The size of the grid's bounds, found without making it.
    std::size_t (*cells)(GridSize);  ///< How many cells the grid has, found without making it.
    bool counts_rings = false;       ///< Its size is a number of rings, and not of columns and rows.
    Entrance usual_entrance = Entrance::corners;
    bool weaves = false;  ///< Its cells are squares, so one passage can cross under another.
    /// Makes the uncut tiles of a shape whose cells are irregular, and is null for any other. Such a grid is
    /// always cut to a curve, so `cells` only estimates its count.
    Grid (*tiling)(GridSize) = nullptr;
};

extern const Shape rectangle;
extern const Shape circle;
extern const Shape hex;
extern const Shape triangle;
extern const Shape organic;

std::span<const Shape* const> all_shapes();

/// A grid that reaches well past the extent of this size on every side, and has the same middle.
Grid tiling_around(const Shape& shape, GridSize size);

/// The cell count of any shape that is laid out in columns and rows.
std::size_t columns_times_rows(GridSize size);

/// The number of a cell in such a shape, or -1 beyond its edge.
inline int cell_at(GridSize size, int column, int row) {
    return column < 0 || column >= size.columns || row < 0 || row >= size.rows ? -1
                                                                               : row * size.columns + column;
}

/// The largest grid that fits in `room`, which is measured in cells. It keeps within the limits above.
GridSize largest_grid(const Shape& shape, Size room);

}  // namespace mazepress
