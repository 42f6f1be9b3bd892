#include "compiler/plan/select/search.hpp"

#include <fmt/format.h>

#include "compiler/unicode/unicode.hpp"
#include "compiler/words/words.hpp"
#include "core/puzzle/trail.hpp"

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
        const int tries = most_tries(maze_);
        for (int attempt = 1; attempt <= tries; ++attempt) {
            Candidate candidate = make(attempt);
            if (accept(candidate)) return candidate;
            if (best_ && attempt >= tries_for_a_close_fit && !maze_.target->has_own_window) break;
        }
        if (best_) return std::move(*best_);
        throw failure(tries);
    }

private:
    Candidate make(int attempt) {
        GridSize size = maze_.grid.size;
        if (maze_.target && maze_.target->sizes_grid() && attempt > maze_.target->tries_on_first_size) {
            size = maze_.target
                       ->later_sizes[static_cast<std::size_t>(attempt) % maze_.target->later_sizes.size()];
        }
        std::string seed = attempt == 1 ? maze_.seed : fmt::format("{}.{}", maze_.seed, attempt);
        Puzzle puzzle = make_puzzle(grids_.get(maze_, size), maze_.recipe, to_utf16(seed));
        const std::uint64_t print = fingerprint(puzzle);
        return {std::move(seed), size, std::move(puzzle), print, std::nullopt};
    }

    double miss(const Candidate& candidate) const { return std::abs(*candidate.level - maze_.target->aim); }

    /// True if the search can stop here. It keeps a candidate that is only within the tolerance as `best_`.
    bool accept(Candidate& candidate) {
        if (maze_.target) {
            candidate.level = difficulty(candidate.puzzle);
            seen_ = {std::min(seen_.low, *candidate.level), std::max(seen_.high, *candidate.level)};
            if (miss(candidate) > tolerance) return false;
        }
        if (maze_.trail) {
            most_capacity_ = std::max(most_capacity_.value_or(0), trail_capacity(candidate.puzzle));
            auto marks = mark_trail(maze_, candidate.puzzle, candidate.seed);
            if (!marks) return false;
            candidate.trail = std::move(*marks);
        }
        met_a_repeat_ |= taken_.contains(candidate.fingerprint);
        if (taken_.contains(candidate.fingerprint)) return false;
        if (!maze_.target ||
            (*candidate.level >= maze_.target->window.low && *candidate.level <= maze_.target->window.high)) {
            return true;
        }
        if (!best_ || miss(candidate) < miss(*best_)) best_ = std::move(candidate);
        return false;
    }

    Problem failure(int tries) const {
        const std::string grid = fmt::format("{} {}", maze_.grid.shape->name, describe(maze_.grid.size));
        if (most_capacity_ && !met_a_repeat_) {
            const Setting<std::string>& answer = maze_.trail->answer;
            if (*most_capacity_ >= maze_.trail->items.size()) {
                return {answer.at, "this trail has too few different decoys for a maze with loops",
                        "add to 'decoys'"};
            }
            return {
                answer.at,
                fmt::format("{} has {}, and the longest route found in a {} has room for {}", quote(*answer),
                            counted(maze_.trail->items.size(), "item"), grid, *most_capacity_),
                maze_.target
                    ? "use a shorter trail or a higher difficulty"
                    : "use a shorter trail, a larger grid, or the backtracker, whose routes are longest"};
        }
        if (met_a_repeat_ || !maze_.target) {
            return {maze_.target ? maze_.target->at : maze_.sized_at,
                    fmt::format("maze {} cannot be made different from all the others: {} tries on a {} "
                                "found none that is new",
                                maze_.number, with_commas(static_cast<std::size_t>(tries)), grid),
                    maze_.target ? "ask for fewer mazes at this level, or for a higher level"
                                 : "use a larger grid"};
        }
        const Target& target = *maze_.target;
        const LevelRange reach = target.sizes_grid() ? LevelRange{std::min(seen_.low, target.reach.low),
                                                                  std::max(seen_.high, target.reach.high)}
                                                     : seen_;
        const std::string range = fmt::format(
            "{} to {}", decimal(std::ceil(std::max(reach.low, std::min(reach.high, 100)) / 10.0) / 10),
            decimal(std::floor(reach.high / 10.0) / 10));
        const std::string_view algorithm = maze_.recipe.algorithm->name;
        const std::string page =
            maze_.pupil && maze_.cell
                ? fmt::format("the page of {}, with cells for their age", maze_.pupil->name)
                : "this page";
        if (target.sizes_grid()) {
            return {target.at,
                    fmt::format("difficulty {} is out of reach on {}, where {} makes levels from {}",
                                decimal(target.aim / 100), page, algorithm, range),
                    fmt::format("choose a level in that range, or change the paper, 'mazes_per_page', "
                                "'algorithm' or '{}'",
                                maze_.cell ? "age" : "min_cell")};
        }
        return {
            target.at,
            fmt::format("difficulty {} is out of reach of a {}, where {} makes levels from {}",
                        decimal(target.aim / 100), grid, algorithm, range),
            "choose a level in that range, or leave the grid's size out so that it can be chosen to suit"};
    }

    const PlannedMaze& maze_;
    const Fingerprints& taken_;
    GridCache& grids_;
    std::optional<Candidate> best_;
    LevelRange seen_{std::numeric_limits<Level>::max(), std::numeric_limits<Level>::min()};
    bool met_a_repeat_ = false;
    std::optional<std::size_t> most_capacity_;
};

}  // namespace

Candidate search(const PlannedMaze& maze, const Fingerprints& taken, GridCache& grids) {
    return Search(maze, taken, grids).run();
}

}  // namespace mazepress
