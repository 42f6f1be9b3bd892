#pragma once

#include "core/arithmetic/random.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// Opens a spanning tree with room for a signpost on each way on from a fork: no fork is next to another, at
/// a gate or just before the finish, and none has more than three ways on. It aims at `forks` on the route,
/// and at a further one down each wrong turn. Returns the route, which is empty if it found no such tree with
/// two forks on it.
std::vector<CellId> open_crossroads(Maze& maze, CellId start, CellId finish, std::size_t forks,
                                    Random& random);

}  // namespace mazepress
