#pragma once

#include "compiler/pipeline/4_layout/figure/figure.hpp"
#include "compiler/pipeline/4_layout/scene/scene_words.hpp"

namespace mazepress {

/// Where a scene goes on its page.
struct SceneFrame {
    Box slot;      ///< The words and the maze keep within this.
    Box picture;   ///< The slot or, on a page that bleeds, all the paper round it.
    Box footer{};  ///< Other words stand on the picture here.
};

/// Draws a maze in its scene. On a key, its route is drawn over that.
Fit draw_scene(Canvas& canvas, const CarvedMaze& maze, const SceneText& text, const SceneFrame& frame,
               View view = View::puzzle);

/// A page that holds just the maze's scene, at this size.
Page lay_out_scene_alone(const Pack& pack, const CarvedMaze& maze, Size size, View view,
                         Typefaces& typefaces);

/// What the maze's scene says. Its sentence names only what the picture shows.
SceneText scene_text(const Pack& pack, const CarvedMaze& maze);

}  // namespace mazepress
