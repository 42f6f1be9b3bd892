#include "compiler/plan/select/search.hpp"

namespace mazepress {
namespace {

/// Just inside the promised 0.25, so that the promise holds however a reader rounds.
constexpr double tolerance = 24;
/// After this many, the best so far will do, unless the maze must keep to its own window of a ramp.
constexpr int tries_for_a_close_fit = 50;

int most_tries(const PlannedMaze& maze) {
    const std::size_t most = maze.recipe.is_designed() ? 600 : 2000;
    return static_cast<int>(
        std::clamp<std::size_t>(4000 * most / maze.grid.shape->cells(maze.grid.size), 20, most));
}

}  // namespace

std::uint64_t Search::run(const std::function<bool(std::uint64_t)>& is_taken) {
    const std::optional<Target>& target = maze_.target;
    const auto level_of_try = [&](int attempt) { return tried(attempt).level.value(); };
    winner_ = 0;
    for (int attempt = 1, most = most_tries(maze_); attempt <= most; ++attempt) {
        record_.tries = attempt;
        const Tried one = tried(attempt);
        const bool is_repeat = one.will_do && is_taken(one.fingerprint);
        record_.met_a_repeat |= is_repeat;
        if (one.will_do && !is_repeat) {
            const bool is_close =
                !target || (*one.level >= target->window.low && *one.level <= target->window.high);
            if (is_close || winner_ == 0 || miss(*one.level) < miss(level_of_try(winner_))) winner_ = attempt;
            if (is_close) break;
        }
        if (winner_ != 0 ? attempt >= tries_for_a_close_fit && !target->has_own_window : is_hopeless(attempt))
            break;
    }
    if (winner_ == 0) throw nothing_found(maze_, record_);
    return tried(winner_).fingerprint;
}

Candidate Search::winner() && {
    if (winner_ == std::ssize(tried_)) return std::move(latest_.value());
    Candidate candidate = make(winner_, tried(winner_).twist);
    candidate.level = tried(winner_).level;
    candidate.marking = maze_.kind->mark(candidate.puzzle, candidate.seed, maze_.language);
    return candidate;
}

GridSize Search::size_of(int attempt) const {
    const std::optional<Target>& target = maze_.target;
    if (!target || !target->sizes_grid() || attempt <= target->tries_on_first_size) return maze_.grid.size;
    return target->later_sizes[static_cast<std::size_t>(attempt) % target->later_sizes.size()];
}

Candidate Search::make(int attempt, int twist) const {
    const GridSize size = size_of(attempt);
    std::string seed =
        attempt == 1 ? maze_.seed : maze_.seed + "." + std::to_string(attempt) + twist_ending(twist);
    Puzzle puzzle = maze_.kind->make_solved(grids_.get(maze_, size), maze_.recipe, seed);
    const std::uint64_t print = fingerprint(puzzle);
    return {std::move(seed), size, std::move(puzzle), print, std::nullopt};
}

const Search::Tried& Search::tried(int attempt) {
    if (attempt <= std::ssize(tried_)) return tried_[static_cast<std::size_t>(attempt - 1)];
    const int twist = steering_.twist_for(size_of(attempt));
    Candidate& candidate = latest_.emplace(make(attempt, twist));
    record_.made_one |= !candidate.puzzle.route.empty();
    const bool will_do =
        !candidate.puzzle.route.empty() && is_near_enough(candidate) && takes_its_marks(candidate);
    return tried_.emplace_back(Tried{candidate.fingerprint, candidate.level, will_do, twist});
}

bool Search::is_near_enough(Candidate& candidate) {
    if (!maze_.target) return true;
    const Level level = candidate.level.emplace(maze_.kind->measure(candidate.puzzle));
    record_.seen = {std::min(record_.seen.low, level), std::max(record_.seen.high, level)};
    if (maze_.recipe.is_designed())
        steering_.correct(candidate.size, static_cast<Level>(maze_.target->aim) - level);
    return maze_.target->gives_way || miss(level) <= tolerance;
}

bool Search::takes_its_marks(Candidate& candidate) {
    candidate.marking = maze_.kind->mark(candidate.puzzle, candidate.seed, maze_.language);
    if (!maze_.kind->describe().items.empty())
        record_.most_room = std::max(record_.most_room.value_or(0), candidate.marking.room);
    return candidate.marking.fits;
}

double Search::miss(Level level) const {
    return std::abs(level - maze_.target->aim);
}

/// Giving up must never refuse a maze that the full search would find, so it takes a long search, and a
/// target further from every level seen than those levels could stray.
bool Search::is_hopeless(int attempt) const {
    constexpr std::size_t long_search = 1'000'000;
    constexpr int tries_for_any_puzzle = 150;
    if (!record_.made_one) return attempt >= tries_for_any_puzzle;
    if (!maze_.target || attempt < 2 ||
        static_cast<std::size_t>(attempt) * maze_.grid.shape->cells(maze_.grid.size) < long_search)
        return false;
    if (maze_.target->sizes_grid() && attempt < 2 * maze_.target->tries_on_first_size) return false;
    const double gap = std::max(record_.seen.low - maze_.target->aim, maze_.target->aim - record_.seen.high);
    const double unseen_spread = 800.0 / attempt;
    return gap > 100 + (record_.seen.high - record_.seen.low) / 2.0 + unseen_spread;
}

}  // namespace mazepress
