#pragma once

#include "core/geometry/path.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

// For a grid that has a Tracery.

/// All but the outer wall.
Path draw_traced_walls(const Maze& maze);
Path draw_curve(const Maze& maze, bool with_gaps);

}  // namespace mazepress
