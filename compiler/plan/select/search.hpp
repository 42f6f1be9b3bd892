#pragma once

#include <functional>
#include <unordered_set>

#include "compiler/plan/failures.hpp"
#include "compiler/plan/select/grid_cache.hpp"
#include "compiler/plan/select/steering.hpp"

namespace mazepress {

using Fingerprints = std::unordered_set<std::uint64_t>;

struct Candidate {
    std::string seed;
    GridSize size;
    Puzzle puzzle;
    std::uint64_t fingerprint;
    std::optional<Level> level;  ///< Measured only if the maze has a target.
    Marking marking{};
};

/// Tries SEED, SEED.2, SEED.3 and so on for a maze that meets the plan's demands. A designed maze's are
/// steered towards its level. It makes each only once, however often it is run.
class Search {
public:
    Search(const PlannedMaze& maze, GridCache& grids) : maze_(maze), grids_(grids) {}

    /// Returns the fingerprint of the first that is not taken. The tries are bounded, and if none will do, it
    /// throws a Problem that says what would.
    std::uint64_t run(const std::function<bool(std::uint64_t)>& is_taken);

    /// What the last run() found.
    Candidate winner() &&;

private:
    struct Tried {
        std::uint64_t fingerprint;
        std::optional<Level> level;
        bool will_do;  ///< Its level is within the tolerance, and its marks fit.
        int twist;
    };

    GridSize size_of(int attempt) const;
    Candidate make(int attempt, int twist) const;
    const Tried& tried(int attempt);
    bool is_near_enough(Candidate& candidate);
    bool takes_its_marks(Candidate& candidate);
    double miss(Level level) const;
    bool is_hopeless(int attempt) const;

    const PlannedMaze& maze_;
    GridCache& grids_;
    std::vector<Tried> tried_;
    std::optional<Candidate> latest_;  ///< The last of those.
    int winner_ = 0;
    SearchRecord record_;
    Steering steering_;
};

}  // namespace mazepress
