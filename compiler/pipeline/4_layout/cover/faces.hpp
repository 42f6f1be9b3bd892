#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/cover/scheme.hpp"

// The front and the back of a cover.
namespace mazepress {

/// Draws the front in the scheme's layout, over a ground that is already there. `samples` are up to three of
/// the book's pages.
void draw_front(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
                const std::vector<const Page*>& samples);

/// Covers the box with a maze that is only a little lighter or darker than the ground.
void paint_faint_maze(Canvas& canvas, const Box& box, const CoverScheme& scheme, double unit);

/// Draws one of the book's pages in small, with an edge round it.
void draw_sample(Canvas& canvas, const Page& page, const Box& box, const Colour& edge);

/// Draws what `draw` does, turned about `centre` by a share of a full turn.
void draw_tilted(Canvas& canvas, Point centre, double turns, const std::function<void()>& draw);

/// Draws the title and the blurb, with the `samples` in small below them.
void draw_back(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
               const std::vector<const Page*>& samples);

/// Draws just the blurb, for a cover that is otherwise the user's own picture.
void draw_lone_blurb(Canvas& canvas, const CoverPanels& panels);

}  // namespace mazepress
