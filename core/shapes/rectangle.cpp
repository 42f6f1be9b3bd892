#include "core/grid/grid_builder.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress {
namespace {

Grid make_rectangle(GridSize size) {
    const auto corner = [](int column, int row) { return Point{1.0 * column, 1.0 * row}; };
    const auto above = [&](int column, int row) {
        return Course::straight(corner(column, row), corner(column + 1, row), row, column);
    };
    const auto left_of = [&](int column, int row) {
        return Course::straight(corner(column, row), corner(column, row + 1), size.rows + 1 + column, row);
    };

    GridBuilder builder(columns_times_rows(size), 4);
    for (int row = 0; row < size.rows; ++row) {
        builder.start_row();
        for (int column = 0; column < size.columns; ++column) {
            builder.add_cell({column + 0.5, row + 0.5});
            builder.add_side(cell_at(size, column, row - 1), above(column, row), Leads::rootward);
            builder.add_side(cell_at(size, column + 1, row), left_of(column + 1, row), Leads::rootward);
            builder.add_side(cell_at(size, column, row + 1), above(column, row + 1));
            builder.add_side(cell_at(size, column - 1, row), left_of(column, row));
        }
    }
    return std::move(builder).finish();
}

Size rectangle_extent(GridSize size) {
    return {1.0 * size.columns, 1.0 * size.rows};
}

}  // namespace

const Shape rectangle{.name = "rectangle",
                      .make = make_rectangle,
                      .extent = rectangle_extent,
                      .cells = columns_times_rows,
                      .weaves = true};

}  // namespace mazepress
