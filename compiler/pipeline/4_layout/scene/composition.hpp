#pragma once

#include "compiler/pipeline/4_layout/figure/figure.hpp"
#include "compiler/pipeline/4_layout/scene/laid_maze.hpp"
#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {

/// Where the large parts of a scene go.
struct Composition {
    Laying laying;
    Size room;       ///< What the maze could have had, for advice on its size.
    double surface;  ///< The top of the ground.
    /// Where the goal stands, if the maze has no bay. Its place across the page follows the finish.
    double goal_depth;
};

/// What a scene asks of its frame, besides room for the maze.
struct Demands {
    Box frame;
    double words_bottom;
    double sign_height;  ///< The sign must be able to stand under the words.
    double unit;
    const Figure* board;  ///< Null unless the maze stands on a board.
};

/// Makes the maze as large as leaves the hero and the sky their room. They give way if its cells need that.
/// Throws a Problem if there is no room for it at all.
Composition compose(const Canvas& canvas, const CarvedMaze& maze, const Demands& demands);

/// The lie of the ground, and of what is behind it, in the `picture` round a maze that is so composed.
Vista vista_of(const CarvedMaze& maze, const Composition& plan, const Box& picture, double words_bottom,
               double unit);

}  // namespace mazepress
