// Which picture and texture a maze follows, and the grid that they make. Frozen: see docs/recipe.md.
#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// In millimetres, the cell of a flowing maze that nothing else sizes.
inline constexpr double usual_flowing_cell = 5.6;

/// A level gets no smaller cells than this, so the page can shrink them a little and still keep
/// `least_clear_way`.
inline constexpr double least_flowing_cell = 4.1;

/// The flow that the maze's sheet gives at `turn`. None if that names neither an artwork nor a texture.
std::optional<FlowSpec> flow_of_sheet(const PlannedMaze& maze, std::size_t turn);

/// The flow of one telling of a story. The sheet's own texture and background come before the story's.
std::optional<FlowSpec> flow_of_story(const FlowSettings& story, std::size_t telling,
                                      const PlannedMaze& maze);

/// The texture round an artwork, unless the sheet names another.
const Texture& usual_background();

/// None if the spec leaves too few cells.
std::optional<Grid> make_flowing_grid(const GridSpec& spec);

/// About how many cells the grid will have. It is far quicker than making the grid.
double expected_cells(const GridSpec& spec);

/// True if the grid is sure to have about as many cells as expected, as a large one that fills its frame is.
bool is_predictable(const GridSpec& spec);

}  // namespace mazepress
