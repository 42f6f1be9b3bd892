#pragma once

#include "compiler/plan/plan.hpp"

namespace mazepress {

/// Warns of mazes that repeat, and of outlines that came apart.
void review(const std::vector<CarvedMaze>& mazes, Diagnostics& diagnostics);

}  // namespace mazepress
