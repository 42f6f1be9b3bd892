#pragma once

#include "core/arithmetic/random.hpp"
#include "core/arithmetic/share.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// Opens dead ends into a neighbour until `share` of them are gone. Each opening makes a loop.
/// Given each cell's `progress` along a route, it opens only the walls that cut the least of that short.
void braid(Maze& maze, Share share, Random& random, std::span<const std::uint32_t> progress = {});

}  // namespace mazepress
