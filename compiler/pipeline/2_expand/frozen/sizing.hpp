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
/// The same, less what is set aside.
Size nominal_room(const PlannedMaze& maze);

/// The largest grid of this kind whose cells of `cell` millimetres fit in `room`.
GridSize grid_filling(const GridSpec& kind, Size room, double cell);

/// The one that counts, if any does. A pupil's own is nearer than anything that the sheet says.
Setting<int> age_for(const PlannedMaze& maze);

Level level_for_age(int age);

/// The width that a hand of this age needs, in millimetres.
double corridor_for_age(int age);

/// Sets the grid's size, `cell`, `wall` and `sized_at` from the maze's sheet, shape and entrance.
/// False if the maze has a target, and the sheet leaves the size to be chosen for it.
bool size_grid(PlannedMaze& maze);

}  // namespace mazepress
