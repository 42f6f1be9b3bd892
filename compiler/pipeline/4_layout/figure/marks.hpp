#pragma once

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

/// Writes a puzzle's marks in their cells, all at one size and clear of the walls. A key has only those on
/// the route, and none if they would be too small to read. On a puzzle that is an error.
void draw_marks(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double corridor);

}  // namespace mazepress
