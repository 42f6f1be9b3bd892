#pragma once

#include "core/puzzle/puzzle.hpp"

namespace mazepress {

/// Opens up to `count` walls of a maze that has no loops. Each joins two different stretches of its route, as
/// a short cut where it can, and they are spread along it. Returns how many it opened.
int open_loops(Maze& maze, const std::vector<CellId>& route, int count, Random& random);

int count_loops(const Puzzle& puzzle);

}  // namespace mazepress
