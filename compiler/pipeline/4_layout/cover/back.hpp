#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/cover/scheme.hpp"

namespace mazepress {

/// The title and the blurb, with the `samples` in small below them.
void draw_back(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
               const std::vector<const Page*>& samples);

/// Just the blurb, for a cover that is otherwise the user's own picture.
void draw_lone_blurb(Canvas& canvas, const CoverPanels& panels);

}  // namespace mazepress
