#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/cover/scheme.hpp"

// The front and the back of a cover.
namespace mazepress {

/// Draws the title, the author, one of the book's mazes and its pictures, over a ground that is already
/// there.
void draw_front(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme);

/// Draws what `draw` does, turned about `centre` by a share of a full turn.
void draw_tilted(Canvas& canvas, Point centre, double turns, const std::function<void()>& draw);

void draw_cast_member(Canvas& canvas, const PictureName& name, Point centre, double side, Facing facing);

/// Draws the title and the blurb, with the `samples` in small below them.
void draw_back(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
               const std::vector<const Page*>& samples);

/// Draws just the blurb, for a cover that is otherwise the user's own picture.
void draw_lone_blurb(Canvas& canvas, const CoverPanels& panels);

}  // namespace mazepress
