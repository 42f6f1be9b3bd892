#pragma once

#include <functional>
#include <vector>

#include "core/grid/maze.hpp"

namespace mazepress {

/// A maze with its dead ends cut off, cell by cell, until only its loops and the ways between two kept cells
/// are left. A search for a level prunes thousands of mazes, and this takes no branch that their walls
/// decide.
class Pruning {
public:
    Pruning(const Maze& maze, CellId kept, CellId also_kept);

    /// The cells that were cut. Each comes before the cell that it hung from.
    std::span<const CellId> cut_cells() const { return cut_; }
    bool is_cut(CellId cell) const { return left_[cell].count == 0; }
    /// The cell that a cut cell hung from.
    CellId parent_of(CellId cell) const { return left_[cell].ends; }
    /// The only way on for someone who came from `from`, or `outside` at a fork or a kept cell.
    CellId onward(CellId from, CellId at) const {
        return left_[at].count == 2 ? left_[at].ends ^ from : outside;
    }

    /// The route from one kept cell to the other. It is empty if there is a fork on the way.
    std::vector<CellId> only_route() const;

private:
    /// This is added to a kept cell's count of ways, so that the count never runs out.
    static constexpr std::uint32_t keeping = 2 * most_neighbours;

    void cut_dead_ends();

    CellId kept_;
    CellId also_kept_;
    std::vector<Maze::Ways> left_;  ///< A cell that was cut has none, and its last end is its parent.
    std::vector<CellId> cut_;
};

/// A breadth-first search through a maze's passages.
struct Flood {
    std::vector<std::uint32_t> distance;  ///< In steps from the source.
    std::vector<CellId> previous;         ///< One step nearer the source.
};

/// Searches the whole maze from `source`. The maze must be connected.
Flood flood(const Maze& maze, CellId source);

/// A shortest route, with both ends included. There must be a route.
std::vector<CellId> solve(const Maze& maze, CellId start, CellId finish);
/// A shortest route through a maze that is already pruned to `start` and `finish`.
std::vector<CellId> solve(const Maze& maze, const Pruning& pruned, CellId start, CellId finish);

/// Whether a rule lets someone take this passage from that cell.
using MayPass = std::function<bool(CellId, Link)>;

/// Searches from all the cells of a `way` at once, through the passages that a rule allows. Each cell of the
/// way has the one before as its `previous`. A cell that cannot be reached has `outside`.
Flood flood_where(const Maze& maze, std::span<const CellId> way, const MayPass& may_pass);

/// The cells from the search's source to `goal`, which the search must have reached.
std::vector<CellId> way_to(const Flood& search, CellId goal);

/// Where each cell lies from a route.
struct Bearings {
    std::vector<std::uint32_t> step;   ///< The step of the route that is the shortest walk away.
    std::vector<std::uint32_t> depth;  ///< The length of that walk.
};

Bearings bearings_from(const Maze& maze, const std::vector<CellId>& route);

}  // namespace mazepress
