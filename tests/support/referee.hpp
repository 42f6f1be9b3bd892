#pragma once

#include "core/puzzle/puzzle.hpp"

// Solvers by brute force, which share nothing with those of the kinds of puzzle.
namespace mazepress::testing {

using Cells = std::vector<CellId>;

/// What trying every way finds, and how many steps that took.
struct Verdict {
    std::vector<Cells> solutions;
    std::size_t work = 0;
};

/// Every way from a start to the finish that uses no cell twice, and passes each of the `checkpoints`. It
/// obeys the puzzle's arrows, if it has any.
Verdict try_every_way(const Puzzle& puzzle, const Cells& checkpoints = {});

/// Every shortest walk that fetches each key before its door. `work` counts the states that were met.
Verdict try_every_walk(const Puzzle& puzzle);

/// Every order in which the keys can be fetched so as to reach the finish, as their tags.
std::vector<std::vector<int>> orders_of_keys(const Puzzle& puzzle);

}  // namespace mazepress::testing
