#pragma once

#include "compiler/layout/page/volume.hpp"

namespace mazepress {

/// Draws a page of puzzles or of keys, and returns where each of its mazes stands.
std::vector<Fit> draw_maze_page(Canvas& canvas, const PageSpec& spec, const PagePlace& place,
                                const Volume& volume);

}  // namespace mazepress
