#pragma once

#include <functional>
#include <unordered_set>

#include "compiler/model/plan/failures.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"
#include "compiler/pipeline/3_select/steering.hpp"

namespace mazepress {

using Fingerprints = std::unordered_set<std::uint64_t>;

struct Candidate {
    std::string seed;
    GridSize size;
    Puzzle puzzle;
    std::uint64_t fingerprint = 0;
    std::optional<Level> level{};  ///< Measured only if the maze has a target.
    Marking marking{};
};

/// Tries SEED, SEED.2, SEED.3 and so on for a maze that meets the plan's demands. A designed maze's are
/// steered towards its level. It measures each only once, however often it is run.
class Search {
public:
    using IsTaken = std::function<bool(std::uint64_t fingerprint)>;

    Search(const PlannedMaze& maze, GridCache& grids) : maze_(maze), grids_(grids) {}

    /// Returns the fingerprint of the first that is not taken. The tries are bounded, and if none will do, it
    /// throws a Problem that says what would.
    std::uint64_t run(const IsTaken& is_taken);

    /// What the last run() found.
    Candidate winner() &&;

private:
    struct Tried {
        int twist;
        std::optional<Level> level{};
        bool is_near_enough = false;  ///< It is a puzzle, and its level is within the tolerance.
        bool was_finished = false;
        std::optional<std::uint64_t> fingerprint{};  ///< Once it is finished, if its marks fit.
    };

    GridSize size_of(int attempt) const;
    std::string seed_of(int attempt, int twist) const;
    Puzzle make(int attempt, int twist) const;
    /// Made and measured. Attempts must first be asked for in order.
    Tried& tried(int attempt);
    /// Solved and marked as well, which only those that could win need to be.
    Candidate& finished(int attempt);
    /// Its marks fit, and it is not taken.
    bool will_do(int attempt, const IsTaken& is_taken);
    /// Of the first `tries`, within the tolerance. 0 for none.
    int nearest_that_will_do(int tries, const IsTaken& is_taken);
    double miss(Level level) const;
    bool is_hopeless(int attempt) const;

    const PlannedMaze& maze_;
    GridCache& grids_;
    std::vector<Tried> tried_;
    std::optional<Puzzle> latest_;  ///< The last of those, until it is finished.
    std::optional<Candidate> finished_;
    int finished_attempt_ = 0;
    int winner_ = 0;
    SearchRecord record_;
    Steering steering_;
};

}  // namespace mazepress
