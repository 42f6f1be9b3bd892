#pragma once

#include "compiler/pipeline/4_layout/board/board_plan.hpp"
#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

// These are in millimetres, on a full page.
inline constexpr double board_path_width = 4.4;
inline constexpr double board_line = 0.6;
inline constexpr double letter_tag = 6.8;

/// Draws the paths, boxes, labels and letters where the plan has them, and gives `fit` the route.
void paint_board(Sketcher& sketcher, const Mount& mount, View view, const BoardPlan& plan, Fit& fit);

}  // namespace mazepress
