#pragma once

#include "compiler/pipeline/4_layout/canvas/stack.hpp"
#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// The mazes with the first few different heroes from `first` on. Only the library's heroes count, as they
/// are sure to stay sharp.
std::vector<const PlannedMaze*> heroes_from(const Volume& volume, std::size_t first, std::size_t most);

/// Adds the heroes in a row, looking inwards.
void add_heroes(Canvas& canvas, Stack& stack, const std::vector<const PlannedMaze*>& heroes,
                double most_side);

/// Which maze lends its scene to each of these pages. A chapter's opening takes its first maze's, so none of
/// them takes maze 0.
namespace vignette_turn {
inline constexpr std::size_t belongs_to = 1;
inline constexpr std::size_t how_to_play = 2;
inline constexpr std::size_t answers = 3;
inline constexpr std::size_t certificate = 4;
inline constexpr std::size_t title = 5;
}  // namespace vignette_turn

/// Adds a picture of the scene and the hero of one of the book's mazes, a different one for each `turn`.
/// False if the book has no scenes, or the picture would be too small.
bool add_vignette(Canvas& canvas, Stack& stack, const Volume& volume, std::size_t turn, double most_height);

/// Draws a round maze whose rings are about as fine as the book's own mazes.
void draw_emblem(Canvas& canvas, const Box& box, const Volume& volume);

/// Draws some of the maze's scenery, on both sides of a `gap` in the middle of the row.
void draw_scenery_beside(Canvas& canvas, const Box& row, double gap, const PlannedMaze& maze);

/// The size of an opening's title, for display_style().
inline constexpr double opening_type = 0.058;

/// Display type grows with the page, not with the instructions.
Style display_style(const Canvas& canvas, double share_of_width);

/// The style of a heading outside the puzzles' pages. In a book of scenes, it has the scenes' lettering.
Style as_heading(Style style, const Volume& volume);

/// Adds a line to write on, in the middle of the stack.
void add_blank_line(Canvas& canvas, Stack& stack, double share_of_width);

/// Adds a short winding route from a circle to a square.
void add_ornament(Canvas& canvas, Stack& stack);

/// True for a children's book, whose cover is bright and has pictures.
bool is_for_young_readers(const Pack& pack, const Plan& plan);

}  // namespace mazepress
