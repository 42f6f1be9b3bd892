#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

/// A winding row of numbered rings, from `first` to `last`, to be coloured in.
void draw_progress_chart(Canvas& canvas, const Box& area, std::size_t first, std::size_t last);

}  // namespace mazepress
