#pragma once

#include "compiler/layout/figure/figure.hpp"

namespace mazepress {

/// Reports a puzzle whose cells are too small or whose walls are too thick, and says what would fit in
/// `room`.
void check_puzzle_size(Canvas& canvas, const PlannedMaze& maze, Size room, double cell, double wall);

void check_key_size(Canvas& canvas, const PlannedMaze& maze, double cell);

/// Warns of a picture that is too coarse for a printer, when drawn with pixels of this size.
void check_resolution(Canvas& canvas, const Setting<GatePicture>& picture, double pixel);

}  // namespace mazepress
