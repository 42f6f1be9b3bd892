#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/figure/mount.hpp"

namespace mazepress {

/// Paints what lies under the walls of a flowing maze: its picture's areas, and the tints of its tiles. `ink`
/// is the colour of the walls. A key's are paler, so that its route stands out.
void paint_washes(Canvas& canvas, const Underpainting& painting, const Placement& placement,
                  const Colour& ink, View view);

/// Records the notice that the maze's artwork must carry, if it has one.
void credit_artwork(Canvas& canvas, const PlannedMaze& maze);

}  // namespace mazepress
