#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/figure/mount.hpp"
#include "core/art/floor.hpp"

namespace mazepress {

/// Draws the walls or roads, and the shades behind them. A key's are pale, so that its route stands out.
void draw_passages(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall);

/// Draws only the walls and the outer curve.
void draw_walls(Canvas& canvas, const Artwork& art, const Placement& placement, double wall,
                const Colour& ink);

/// The width of the outer curve and of a picture's borders, which are bolder than the walls within them.
double curve_width(const Artwork& art, double cell, double wall);

/// How far the ink of the outer wall stands from the maze's bounds.
double overhang_of(const Artwork& art, double wall);

/// The widths of these walls in cells of this size, with the paper that a mark leaves between itself and
/// them.
Pens pens_for(const Artwork& art, double cell, double wall);

}  // namespace mazepress
