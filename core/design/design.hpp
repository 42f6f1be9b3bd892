#pragma once

#include "core/design/tour.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// A twist makes a design gentler (if negative) or keener than is usual for its grid. This is its limit.
inline constexpr int most_twist = 25;

/// Opens a spanning tree round a route that tours the grid, and returns that route. All walls must stand.
std::vector<CellId> design(Maze& maze, CellId start, CellId finish, int twist, Random& random);

/// Opens a spanning tree with room for an answer on each way on from a fork: no fork is next to another, at
/// a gate or just before the finish, and none has more than three ways on. It aims at `forks` on the route,
/// and one more down each wrong turn. Returns the route, or nothing if it found no such tree with two forks.
std::vector<CellId> open_crossroads(Maze& maze, CellId start, CellId finish, std::size_t forks,
                                    Random& random);

/// Finds a winding way that never runs beside itself, through about `length` of the grid's cells. Returns an
/// empty way if it found none.
Way lay_stepping_way(const Grid& grid, CellId start, CellId finish, std::size_t length, Random& random);

}  // namespace mazepress
