#pragma once

#include "core/arithmetic/random.hpp"
#include "core/arithmetic/share.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// Makes bridges of `share` of the straight corridor cells, each with a new passage under it, and closes
/// other passages so that a perfect maze stays perfect. The grid's cells must be squares.
/// `kept_clear` never becomes a bridge.
void weave(Maze& maze, Share share, CellId kept_clear, Random& random);

/// The same, but the `ways` stay as they are and apart from each other, and their ends get no new passage.
/// They go under about as often as over.
void weave_around(Maze& maze, Share share, std::span<const std::vector<CellId>> ways, Random& random);

}  // namespace mazepress
