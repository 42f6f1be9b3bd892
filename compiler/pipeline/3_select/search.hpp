#pragma once

#include <functional>
#include <map>
#include <unordered_set>

#include "compiler/model/plan/failures.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

namespace mazepress {

using Fingerprints = std::unordered_set<std::uint64_t>;

/// Aims a designed maze's next try at its level, by how the earlier ones on the same grid missed.
class Steering {
public:
    int twist_for(GridSize size) const;
    /// `shortfall` is how far under its aim a maze with that twist came out.
    void correct(GridSize size, Level shortfall);

private:
    struct Helm {
        int hundredths = 0;  ///< The twist, in hundredths.
        int tries = 0;
    };

    std::map<GridSize, Helm> helms_;
};

/// A maze that a search has made, solved and marked.
struct Candidate {
    std::string seed;
    GridSize size;
    Puzzle puzzle;
    std::uint64_t fingerprint = 0;
    std::optional<Level> level{};  ///< Measured only if the maze has a target.
    Marking marking{};
    Message weakness{};  ///< As its activity finds it.
};

/// Tries SEED, SEED.2, SEED.3 and so on for a maze that meets the plan's demands. A designed maze's are
/// steered towards its level. It measures each only once, however often it is run.
class Search {
public:
    using IsTaken = std::function<bool(std::uint64_t fingerprint)>;

    Search(const PlannedMaze& maze, GridCache& grids) : maze_(maze), grids_(grids) {}

    /// Returns the fingerprint of the first such maze that is not taken. The tries are bounded, and if none
    /// will do, it throws a Problem that says what would.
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

    /// Sets `winner_` to the attempt that wins, or to 0 if none does.
    void find_winner(const IsTaken& is_taken);
    GridSize size_of(int attempt) const;
    std::string seed_of(int attempt, int twist) const;
    Puzzle make(int attempt, int twist) const;
    /// Makes and measures an attempt, which counts from 1. Attempts must first be asked for in order.
    Tried& tried(int attempt);
    /// Solves and marks an attempt. Only those that could win need that.
    Candidate& finished(int attempt);
    /// True if the attempt's marks fit, and it is not taken.
    bool will_do(int attempt, const IsTaken& is_taken);
    /// The nearest of the first `tries` that is within the tolerance and will do, or 0 if none is.
    int nearest_that_will_do(int tries, const IsTaken& is_taken);
    double miss(Level level) const;
    bool is_hopeless(int attempt) const;

    const PlannedMaze& maze_;
    GridCache& grids_;
    std::vector<Tried> tried_;
    std::optional<Puzzle> latest_;  ///< The puzzle of the last attempt, until it is finished.
    std::optional<Candidate> finished_;
    int finished_attempt_ = 0;
    int winner_ = 0;
    bool met_a_weak_one_ = false;
    bool takes_weak_ones_ = false;  ///< Only once every try has failed without them.
    SearchRecord record_;
    Steering steering_;
};

}  // namespace mazepress
