#pragma once

#include "compiler/layout/canvas/canvas.hpp"
#include "compiler/layout/figure/spot_finder.hpp"
#include "compiler/plan/plan.hpp"

namespace mazepress {

/// Scatters a few of the story's pictures over the paper that the maze and all in `site.occupied` leave
/// clear. They are about half of `full_side`, which is the size of the goal.
void draw_scenery(Canvas& canvas, const PlannedMaze& maze, const Site& site, double full_side);

}  // namespace mazepress
