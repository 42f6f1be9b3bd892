#pragma once

#include <unordered_set>

#include "compiler/plan/select/grid_cache.hpp"

namespace mazepress {

using Fingerprints = std::unordered_set<std::uint64_t>;

struct Candidate {
    std::string seed;
    GridSize size;
    Puzzle puzzle;
    std::uint64_t fingerprint;
    std::optional<Level> level;  ///< Measured only if the maze has a target.
    std::vector<Mark> marks{};
};

/// Tries SEED, SEED.2, SEED.3 and so on for a maze that meets the plan's demands and is not `taken`.
/// The tries are bounded. If none will do, it throws a Problem that says what would.
Candidate search(const PlannedMaze& maze, const Fingerprints& taken, GridCache& grids);

}  // namespace mazepress
