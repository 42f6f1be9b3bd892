#pragma once

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

/// Puts the scene's landmarks and guests into the gaps of a key that has been drawn, so that it is known at a
/// glance. What the page asked the reader to spot gets a ring.
void draw_key_pictures(Canvas& canvas, const CarvedMaze& maze, const Fit& key);

}  // namespace mazepress
