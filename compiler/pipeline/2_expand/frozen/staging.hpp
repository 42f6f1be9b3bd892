#pragma once

#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"
#include "compiler/pipeline/2_expand/frozen/ladder.hpp"
#include "compiler/pipeline/2_expand/frozen/outlines.hpp"
#include "compiler/pipeline/2_expand/frozen/stories.hpp"

namespace mazepress {

/// Gives each maze its grid: the sheet's own, or its story's where the sheet leaves that open and it suits
/// the page and the level. Frozen: see docs/recipe.md.
class Stager {
public:
    Stager(Typefaces& typefaces, GridCache& grids, const Workers& workers)
        : outlines_(typefaces), ladders_(grids, workers), grids_(grids) {}

    /// Sets the maze's grid, recipe and art. Throws a Problem if no grid suits it.
    void stage(PlannedMaze& maze, const std::optional<Telling>& telling);

    /// Stages a locked maze, which keeps its seed and whatever the page decided. The rest comes from this
    /// `turn` of its sheet's lists.
    void restore(PlannedMaze& maze, std::size_t turn);

    /// The picture with its silhouette, and with any letters apart. Null for none.
    std::shared_ptr<const Outline> draw_apart(const Setting<Outline>& picture, const PlannedMaze& maze);

private:
    void take_sheet_form(PlannedMaze& maze, std::size_t turn);
    bool take_story_form(PlannedMaze& maze, const Telling& telling);
    void take_locked_story_form(PlannedMaze& maze);
    void tell_story(PlannedMaze& maze, const Telling& telling);
    void size(PlannedMaze& maze);
    void fit_cells_in_letter(PlannedMaze& maze);
    void size_with_background_if_needed(PlannedMaze& maze);
    bool can_size(PlannedMaze& maze);
    void size_beside_pictures(PlannedMaze& maze);
    std::optional<PlannedMaze> in_story_form(PlannedMaze maze, const Telling& telling);
    bool holds_a_good_maze(const GridSpec& spec);

    Outlines outlines_;
    Ladders ladders_;
    GridCache& grids_;
};

}  // namespace mazepress
