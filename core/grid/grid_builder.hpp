#pragma once

#include "core/grid/grid.hpp"

namespace mazepress {

/// Whether a side leads towards the one root cell that the binary tree algorithm carves towards.
enum class Leads { elsewhere, rootward };

/// Turns a shape's cells, given in number order, into a Grid.
class GridBuilder {
public:
    /// The counts only reserve memory.
    GridBuilder(std::size_t cells, std::size_t sides_per_cell);

    /// Makes the next cell the first of a row or ring. A shape that has no rows never calls it.
    void start_row() { grid_.row_starts.push_back(grid_.size()); }
    void add_cell(Point centre);

    /// Adds a side to the newest cell. The order of sides is the order of its neighbours.
    /// A `neighbour` of `outside` (or -1) puts the side on the rim.
    void add_side(std::int64_t neighbour, const Course& course, Leads leads = Leads::elsewhere);

    Grid finish() &&;

private:
    Grid grid_;
};

/// The grid of some of another's cells. `numbers` gives each its new number, in order, or `outside`.
Grid part_of(const Grid& whole, const std::vector<CellId>& numbers);

}  // namespace mazepress
