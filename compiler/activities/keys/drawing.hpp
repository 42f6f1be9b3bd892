#pragma once

#include "core/art/tokens.hpp"

namespace mazepress {

/// A key whose bow is the emblem. The cell must be a dead end, and the key's shaft points out of it.
Token key_token(const Maze& maze, CellId cell, Emblem emblem);

/// A door with the emblem cut out of it, and a bar across its passage. The cell must have two ways out.
Token door_token(const Maze& maze, CellId cell, Emblem emblem);

/// Redraws a route that doubles back. A passage that it takes both ways gets a line on each side.
void draw_walk(const Puzzle& puzzle, Artwork& art);

}  // namespace mazepress
