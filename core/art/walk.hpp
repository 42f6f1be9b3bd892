#pragma once

#include "core/art/artwork.hpp"

namespace mazepress {

/// Redraws the route of a puzzle whose answer doubles back. A passage that it takes both ways gets a line on
/// each side.
void draw_walk(const Puzzle& puzzle, Artwork& art);

}  // namespace mazepress
