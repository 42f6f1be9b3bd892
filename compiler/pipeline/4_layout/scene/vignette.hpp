#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

/// Fills the box with a picture of the maze's hero and friends in its scene, and no maze. It must have both.
void draw_vignette(Canvas& canvas, const CarvedMaze& maze, const Box& box);

}  // namespace mazepress
