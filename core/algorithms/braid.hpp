#pragma once

#include "core/arithmetic/random.hpp"
#include "core/arithmetic/share.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// Opens dead ends into a neighbour until `share` of them are gone. Each opening makes a loop.
void braid(Maze& maze, Share share, Random& random);

}  // namespace mazepress
