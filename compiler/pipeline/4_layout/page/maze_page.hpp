#pragma once

#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

struct MazePageResult {
    std::vector<Fit> fits{};  ///< Where each of its mazes stands.
    double header_slack = 0;  ///< How far its header could spread, up to the volume's most.
};

/// Draws a page of puzzles or of keys.
MazePageResult draw_maze_page(Canvas& canvas, const PageSpec& spec, const PagePlace& place,
                              const Volume& volume);

}  // namespace mazepress
