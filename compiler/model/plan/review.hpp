#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// Warns of mazes that repeat, and of outlines that came apart. Notes where one pupil moved another's maze.
void review(const Plan& plan, const std::vector<CarvedMaze>& mazes, Diagnostics& diagnostics);

}  // namespace mazepress
