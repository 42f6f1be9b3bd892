#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/figure/mount.hpp"
#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"

namespace mazepress {

/// Scatters a few of the story's pictures over the paper that the maze and all in `site.occupied` leave
/// clear. They are about half of `full_side`, which is the size of the goal.
void draw_scenery(Canvas& canvas, const Mount& mount, const Site& site, double full_side);

}  // namespace mazepress
