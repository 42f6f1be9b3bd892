#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

struct Slots {
    int across;
    int down;
};

/// How `count` mazes share a page. The longer side is split more.
Slots slots_for(int count, Size page);

/// The room for one maze by the frozen formula of docs/recipe.md. Published mazes depend on it, so it reads
/// no font and no page count, and must never change.
Size nominal_room(const PageSetup& setup, Entrance entrance);
/// The room that is left for the maze's grid, once its `set_aside` is taken off.
Size nominal_room(const PlannedMaze& maze);

/// The size of the maze's cells in that room.
double nominal_cell(const PlannedMaze& maze);

/// The smallest cell that the search for a level may give the maze.
double least_cell_for(const PlannedMaze& maze);

/// The largest grid of this kind whose cells of `cell` millimetres fit in `room`.
GridSize grid_filling(const GridSpec& kind, Size room, double cell);

/// The age that the maze is made for, if there is one. A pupil's own always counts. The sheet's does not
/// where the sheet counts the cells.
Setting<int> age_for(const PlannedMaze& maze);

/// The level of a plain maze for a child of this age, which must be 3 or more.
Level level_for_age(int age);

/// The width that a hand of this age needs, in millimetres.
double corridor_for_age(int age);

/// Sets the grid's size, `cell`, `wall` and `sized_at`. The first of these decides: an age, the sheet's
/// counts, its `cell`, a target, and the usual cell or counts. False if the target is left to choose the
/// size.
bool size_grid(PlannedMaze& maze);

/// The target of the maze at `index` among the `count` that a ramp runs through. Windows of one ramp never
/// overlap, so it cannot step backwards, unless its steps are finer than the scale.
Target target_on_ramp(const Setting<Ramp>& ramp, std::size_t index, std::size_t count);

}  // namespace mazepress
