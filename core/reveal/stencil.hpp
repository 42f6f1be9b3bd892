#pragma once

#include "core/arithmetic/random.hpp"
#include "core/geometry/mask.hpp"

namespace mazepress {

/// A picture on the cells of a rectangle, as large as fits one cell inside its rim.
class Stencil {
public:
    /// Each cell is sampled at this many points.
    static constexpr int full = 16;

    /// Where there is height to spare, the picture is stretched up to `tallest` percent of its proper height.
    Stencil(const Mask& picture, int columns, int rows, int tallest = 100);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    /// How many of the cell's samples the picture covers. 0 beyond the grid.
    int cover(int column, int row) const {
        const bool is_inside = column >= 0 && row >= 0 && column < columns_ && row < rows_;
        const int place = row * columns_ + column;
        return is_inside ? cover_[static_cast<std::size_t>(place)] : 0;
    }
    /// The cover of the two by two cells that have this one at their top left.
    int block_cover(int column, int row) const {
        return cover(column, row) + cover(column + 1, row) + cover(column, row + 1) +
               cover(column + 1, row + 1);
    }

    /// This stencil with its rows and columns swapped.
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
    /// The least blur that a route could have. It goes into each limb and back, so a limb needs two cells.
    int least_blur() const;

private:
    int columns_;
    int rows_;
    std::vector<std::uint8_t> cover_;
};

/// The cells, numbered row by row, of a route from the top row to the bottom one that covers the picture and
/// little else. It is empty if the picture is too slight to cover.
std::vector<int> route_through(const Stencil& stencil, Random& random);

}  // namespace mazepress
