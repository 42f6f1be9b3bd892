#pragma once

#include "core/geometry/mask.hpp"

namespace mazepress {

/// A picture on the cells of a rectangle, as large as fits one cell inside its rim.
class Stencil {
public:
    /// How many samples of a cell there are.
    static constexpr int full = 16;

    /// Where there is height to spare, it is drawn up to `tallest` percent of its proper height.
    Stencil(const Mask& picture, int columns, int rows, int tallest = 100);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    /// How many of the cell's samples the picture covers. 0 beyond the grid.
    int cover(int column, int row) const {
        const bool is_inside = column >= 0 && row >= 0 && column < columns_ && row < rows_;
        const int place = row * columns_ + column;
        return is_inside ? cover_[static_cast<std::size_t>(place)] : 0;
    }
    /// Of the two by two cells that have this one at their top left.
    int block_cover(int column, int row) const {
        return cover(column, row) + cover(column + 1, row) + cover(column, row + 1) +
               cover(column + 1, row + 1);
    }

    /// With rows for columns.
    Stencil transposed() const;

    /// How much is shaded that should not be, or not shaded that should, in thousandths of the picture.
    template <class IsShaded>
    int blur(IsShaded is_shaded) const {
        std::int64_t wrong = 0;
        std::int64_t ink = 0;
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                ink += cover(column, row);
                wrong += is_shaded(column, row) ? full - cover(column, row) : cover(column, row);
            }
        }
        return ink == 0 ? 1000 : static_cast<int>(1000 * wrong / ink);
    }
    /// The least that a route could have. It must go into each limb and come back, so none is under two cells
    /// wide.
    int least_blur() const;

private:
    int columns_;
    int rows_;
    std::vector<std::uint8_t> cover_;
};

}  // namespace mazepress
