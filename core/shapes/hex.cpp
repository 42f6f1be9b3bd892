#include <numbers>

#include "core/grid/grid_builder.hpp"
#include "core/shapes/shapes.hpp"

// Hexagons stand on a corner, and every second row is set half a cell to the right.
namespace mazepress {
namespace {

constexpr double side = std::numbers::inv_sqrt3;
constexpr double row_pitch = 1.5 * side;

/// A corner of the zigzag along the top of `row`, counted in half cells from the left.
Point corner(int half, int row) {
    return {half / 2.0, row * row_pitch + ((half + row) % 2 == 1 ? 0 : side / 2)};
}

Grid make_hex(GridSize size) {
    const auto zigzag = [](int half, int row) {
        return Course::straight(corner(half, row), corner(half + 1, row), row, half);
    };
    const auto upright = [&](int half, int row) {
        return Course::straight(corner(half, row), corner(half, row + 1), size.rows + 1 + half, row);
    };

    GridBuilder builder(columns_times_rows(size), 6);
    for (int row = 0; row < size.rows; ++row) {
        builder.start_row();
        const int shift = row % 2;
        for (int column = 0; column < size.columns; ++column) {
            const int left = 2 * column + shift;
            builder.add_cell({(left + 1) / 2.0, row * row_pitch + side});
            builder.add_side(cell_at(size, column + shift - 1, row - 1), zigzag(left, row),
                             shift == 1 ? Leads::rootward : Leads::elsewhere);
            builder.add_side(cell_at(size, column + shift, row - 1), zigzag(left + 1, row),
                             shift == 0 ? Leads::rootward : Leads::elsewhere);
            builder.add_side(cell_at(size, column - 1, row), upright(left, row));
            builder.add_side(cell_at(size, column + 1, row), upright(left + 2, row), Leads::rootward);
            builder.add_side(cell_at(size, column + shift - 1, row + 1), zigzag(left, row + 1));
            builder.add_side(cell_at(size, column + shift, row + 1), zigzag(left + 1, row + 1));
        }
    }
    return std::move(builder).finish();
}

Size hex_extent(GridSize size) {
    return {size.columns + 0.5, size.rows * row_pitch + side / 2};
}

}  // namespace

const Shape hex{.name = "hex", .make = make_hex, .extent = hex_extent, .cells = columns_times_rows};

}  // namespace mazepress
