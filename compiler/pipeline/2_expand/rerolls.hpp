#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// Counts each of the `rerolls` against the maze that it names among those of a `whole`, "sheet" or "pack".
void mark_rerolls(const std::vector<Setting<Reroll>>& rerolls, std::span<PlannedMaze> mazes,
                  std::string_view whole, Within numbers, Diagnostics& diagnostics);

/// Sets the `reroll_number` of one entry's mazes.
void count_for_rerolls(std::span<PlannedMaze> mazes, Within numbers);

}  // namespace mazepress
