#pragma once

#include <functional>
#include <vector>

#include "core/puzzle/pruning.hpp"

namespace mazepress {

/// A breadth-first search through a maze's passages.
struct Flood {
    std::vector<std::uint32_t> distance;  ///< In steps from the source.
    std::vector<CellId> previous;         ///< One step nearer the source.
};

/// The maze must be connected.
Flood flood(const Maze& maze, CellId source);

/// A shortest route, both ends included.
std::vector<CellId> solve(const Maze& maze, CellId start, CellId finish);
/// The same, for a maze that is already pruned to those two.
std::vector<CellId> solve(const Maze& maze, const Pruning& pruned, CellId start, CellId finish);

/// Whether a rule lets someone take this passage from that cell.
using MayPass = std::function<bool(CellId, Link)>;

/// From all of a `way` at once, whose cells each have the one before as `previous`. That is `outside` for a
/// cell that it cannot reach.
Flood flood_where(const Maze& maze, std::span<const CellId> way, const MayPass& may_pass);

/// From the search's source.
std::vector<CellId> way_to(const Flood& search, CellId goal);

/// Where each cell lies from a route.
struct Bearings {
    std::vector<std::uint32_t> step;   ///< Of the route, the one that is the shortest walk away.
    std::vector<std::uint32_t> depth;  ///< That walk's length.
};

Bearings bearings_from(const Maze& maze, const std::vector<CellId>& route);

}  // namespace mazepress
