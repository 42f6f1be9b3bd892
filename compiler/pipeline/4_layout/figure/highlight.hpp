#pragma once

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

/// Marks a maze's route on its finished page, as a highlighter pen would. `fit` is where it was drawn there.
void highlight_route(Page& page, const CarvedMaze& maze, const Fit& fit);

}  // namespace mazepress
