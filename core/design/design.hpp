#pragma once

#include "core/arithmetic/random.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// A design is from this much gentler than is usual for its grid to this much keener.
inline constexpr int most_twist = 25;

/// Opens a spanning tree round a route that tours the grid, and returns that route.
std::vector<CellId> design(Maze& maze, CellId start, CellId finish, int twist, Random& random);

}  // namespace mazepress
