#include "compiler/plan/select/search.hpp"

#include "compiler/plan/failures.hpp"

namespace mazepress {
namespace {

/// Just inside the promised 0.25, so that the promise holds however a reader rounds.
constexpr double tolerance = 24;
/// After this many, the best so far will do, unless the maze must keep to its own window of a ramp.
constexpr int tries_for_a_close_fit = 50;

int most_tries(const PlannedMaze& maze) {
    return static_cast<int>(
        std::clamp<std::size_t>(8'000'000 / maze.grid.shape->cells(maze.grid.size), 20, 2000));
}

class Search {
public:
    Search(const PlannedMaze& maze, const Fingerprints& taken, GridCache& grids)
        : maze_(maze), taken_(taken), grids_(grids) {}

    Candidate run() {
        record_.tries = most_tries(maze_);
        for (int attempt = 1; attempt <= record_.tries; ++attempt) {
            Candidate candidate = make(attempt);
            if (accept(candidate)) return candidate;
            if (best_ && attempt >= tries_for_a_close_fit && !maze_.target->has_own_window) break;
        }
        if (best_) return std::move(*best_);
        throw nothing_found(maze_, record_);
    }

private:
    Candidate make(int attempt) {
        GridSize size = maze_.grid.size;
        if (maze_.target && maze_.target->sizes_grid() && attempt > maze_.target->tries_on_first_size) {
            size = maze_.target
                       ->later_sizes[static_cast<std::size_t>(attempt) % maze_.target->later_sizes.size()];
        }
        std::string seed = attempt == 1 ? maze_.seed : maze_.seed + "." + std::to_string(attempt);
        Puzzle puzzle = maze_.kind->make_solved(grids_.get(maze_, size), maze_.recipe, seed);
        const std::uint64_t print = fingerprint(puzzle);
        return {std::move(seed), size, std::move(puzzle), print, std::nullopt};
    }

    double miss(const Candidate& candidate) const { return std::abs(*candidate.level - maze_.target->aim); }

    /// True if the search can stop here. It keeps a candidate that is only within the tolerance as `best_`.
    bool accept(Candidate& candidate) {
        if (maze_.target) {
            candidate.level = maze_.kind->measure(candidate.puzzle);
            record_.seen = {std::min(record_.seen.low, *candidate.level),
                            std::max(record_.seen.high, *candidate.level)};
            if (miss(candidate) > tolerance) return false;
        }
        Marking marking = maze_.kind->mark(candidate.puzzle, candidate.seed, maze_.language);
        if (maze_.kind->is_choosy())
            record_.most_room = std::max(record_.most_room.value_or(0), marking.room);
        if (!marking.fits) return false;
        candidate.marks = std::move(marking.marks);
        record_.met_a_repeat |= taken_.contains(candidate.fingerprint);
        if (taken_.contains(candidate.fingerprint)) return false;
        if (!maze_.target ||
            (*candidate.level >= maze_.target->window.low && *candidate.level <= maze_.target->window.high)) {
            return true;
        }
        if (!best_ || miss(candidate) < miss(*best_)) best_ = std::move(candidate);
        return false;
    }

    const PlannedMaze& maze_;
    const Fingerprints& taken_;
    GridCache& grids_;
    std::optional<Candidate> best_;
    SearchRecord record_;
};

}  // namespace

Candidate search(const PlannedMaze& maze, const Fingerprints& taken, GridCache& grids) {
    return Search(maze, taken, grids).run();
}

}  // namespace mazepress
