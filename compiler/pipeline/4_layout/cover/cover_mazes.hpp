#pragma once

#include "compiler/pipeline/4_layout/cover/scheme.hpp"
#include "compiler/pipeline/4_layout/scene/mood.hpp"

// The mazes that a cover shows. Those that are made for it have cells large enough to be seen in a thumbnail.
namespace mazepress {

/// A small solved maze that differs from title to title, and fills at least `size` with cells of `cell`. Its
/// start is in its top edge, at `start_share` of its width.
Plate maze_to_cover(const Pack& pack, Size size, double cell, double start_share, PassageStyle style);

/// The first part of a route shows what to do, and leaves the rest to the reader. It is at most that
/// `share` of the route, and stops before it goes below `deepest`.
SharedPath start_of_route(const Path& route, double share, double deepest = unbounded);

/// Fills the box with a maze in the scene's material, with a crayon's line begun in it. A lane leads to its
/// start from above.
void paint_glimpse(Brush& brush, const Mood& mood, const Box& box, double cell, double start_share);

/// Covers the box with the walls of a maze, and returns its route.
SharedPath paint_pattern(Canvas& canvas, const Box& box, double cell, double wall, const Colour& colour);

/// Draws the book's own maze as large as fits in the room.
void draw_books_maze(Canvas& canvas, const CarvedMaze& maze, const Box& room, const Palette& colours,
                     double unit);

}  // namespace mazepress
