#include <numbers>

#include "core/grid/grid_builder.hpp"
#include "core/shapes/shapes.hpp"

// Triangles point up and down in turn, and the first points up.
namespace mazepress {
namespace {

constexpr double half_side = std::numbers::sqrt3 / 2;
constexpr double height = 1.5;

bool points_up(int column, int row) {
    return (column + row) % 2 == 0;
}
Point vertex(int half, int row) {
    return {half * half_side, row * height};
}

Grid make_triangle(GridSize size) {
    const auto base = [](int column, int row) {
        return Course::straight(vertex(column, row), vertex(column + 2, row), row, column / 2);
    };
    const auto left_of = [&](int column, int row) {
        const int slanted_lines = size.rows + 1;
        if (points_up(column, row)) {
            return Course::straight(vertex(column + 1, row), vertex(column, row + 1),
                                    slanted_lines + column + row, row);
        }
        return Course::straight(vertex(column, row), vertex(column + 1, row + 1),
                                slanted_lines + column - row + 2 * size.rows, row);
    };

    GridBuilder builder(columns_times_rows(size), 3);
    for (int row = 0; row < size.rows; ++row) {
        builder.start_row();
        for (int column = 0; column < size.columns; ++column) {
            const bool up = points_up(column, row);
            builder.add_cell(vertex(column + 1, row) + Point{0, up ? 1 : 0.5});
            if (!up) builder.add_side(cell_at(size, column, row - 1), base(column, row));
            builder.add_side(cell_at(size, column - 1, row), left_of(column, row));
            builder.add_side(cell_at(size, column + 1, row), left_of(column + 1, row));
            if (up) builder.add_side(cell_at(size, column, row + 1), base(column, row + 1));
        }
    }
    return std::move(builder).finish();
}

Size triangle_extent(GridSize size) {
    return {(size.columns + 1) * half_side, size.rows * height};
}

}  // namespace

const Shape triangle{
    .name = "triangle", .make = make_triangle, .extent = triangle_extent, .cells = columns_times_rows};

}  // namespace mazepress
