#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// Where nothing on the sheet sizes a maze, makes its cells smaller until what it hides shows well, as long
/// as they suit a pencil. Frozen: see docs/recipe.md.
void refine_for_clarity(PlannedMaze& maze);

/// Throws a Problem, with a size that would do, if the grid is too coarse for what it hides.
void require_clarity(const PlannedMaze& maze);

}  // namespace mazepress
