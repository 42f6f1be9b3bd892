#pragma once

#include "compiler/model/plan/plan.hpp"

// The order and the numbers of the mazes, and which of them a `reroll` means by a number.
namespace mazepress {

/// Puts the batches, and their mazes, in the order in which they are printed.
void put_in_order(Plan& plan, Order order);

/// Gives each maze its place and its printed number, and each copy of a shared maze its original.
void number_mazes(Plan& plan, const Pack& pack);

/// Counts each of the `rerolls` against the maze that it names among those of a `whole`, "sheet" or "pack".
void mark_rerolls(const std::vector<Setting<Reroll>>& rerolls, std::span<PlannedMaze> mazes,
                  std::string_view whole, Within numbers, Diagnostics& diagnostics);

/// Sets the `reroll_number` of one entry's mazes.
void count_for_rerolls(std::span<PlannedMaze> mazes, Within numbers);

}  // namespace mazepress
