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

    /// `index` is the maze's place on its sheet.
    void stage(PlannedMaze& maze, std::size_t index, const std::optional<Telling>& telling);

    /// In place of that for a locked maze, which keeps whatever the page decided.
    void restore(PlannedMaze& maze, std::size_t index, const Story* story);

    /// The picture with its silhouette, and with any letters apart. Null for none.
    std::shared_ptr<const Outline> draw_apart(const Setting<Outline>& picture, const PlannedMaze& maze);

private:
    void take_sheet_form(PlannedMaze& maze, std::size_t index, bool has_story);
    bool take_story_form(PlannedMaze& maze, const Telling& telling);
    void set_scene(PlannedMaze& maze, std::size_t index, const std::optional<Telling>& telling);
    void size(PlannedMaze& maze);
    void fit_cells_in_letter(PlannedMaze& maze);
    bool can_size(PlannedMaze& maze);
    void size_beside_pictures(PlannedMaze& maze);
    std::optional<PlannedMaze> in_story_form(PlannedMaze maze, const Telling& telling);
    bool holds_a_good_maze(const GridSpec& spec);

    Outlines outlines_;
    Ladders ladders_;
    GridCache& grids_;
};

}  // namespace mazepress
