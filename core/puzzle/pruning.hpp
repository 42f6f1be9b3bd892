#pragma once

#include "core/grid/maze.hpp"

namespace mazepress {

/// A maze with its dead ends cut off, cell by cell, until only its loops and the ways between two kept cells
/// are left. A search for a level prunes thousands of mazes, and this takes no branch that their walls
/// decide.
class Pruning {
public:
    Pruning(const Maze& maze, CellId kept, CellId also_kept);

    /// Each comes before the cell that it hung from.
    std::span<const CellId> cut_cells() const { return cut_; }
    bool is_cut(CellId cell) const { return left_[cell].count == 0; }
    /// Of a cell that was cut.
    CellId parent_of(CellId cell) const { return left_[cell].ends; }
    /// The only way on for someone who came from `from`, or `outside` at a fork or a kept cell.
    CellId onward(CellId from, CellId at) const {
        return left_[at].count == 2 ? left_[at].ends ^ from : outside;
    }

    /// From one kept cell to the other. Empty if there is a fork on the way.
    std::vector<CellId> only_route() const;

private:
    /// Added to a kept cell's ways, so that they never run out.
    static constexpr std::uint32_t keeping = 2 * most_neighbours;

    void cut_dead_ends();

    CellId kept_;
    CellId also_kept_;
    std::vector<Maze::Ways> left_;  ///< A cell that was cut has none, and its last end is its parent.
    std::vector<CellId> cut_;
};

}  // namespace mazepress
