#include "compiler/pipeline/3_select/search.hpp"

#include <utility>

#include "core/design/design.hpp"

namespace mazepress {
namespace {

/// How far a level may miss its target, in hundredths. It is just inside the promised 0.25, so that the
/// promise holds however a reader rounds.
constexpr double tolerance = 24;
/// After this many tries, the best so far will do, unless the maze must keep to its own window of a ramp.
constexpr int tries_for_a_close_fit = 50;

/// A grid of more than `usual_cells` gets fewer tries, in proportion.
int most_tries(const PlannedMaze& maze) {
    constexpr std::size_t usual_cells = 4000;
    constexpr std::size_t fewest = 20;
    const std::size_t most = maze.recipe.is_designed() ? 600 : 2000;
    return static_cast<int>(
        std::clamp(usual_cells * most / maze.grid.shape->cells(maze.grid.size), fewest, most));
}

/// The level to tune a large design to, as it would seldom fall into a narrow window by chance.
std::optional<Level> tuning_for(const PlannedMaze& maze) {
    constexpr Level narrow_window = 8;
    constexpr Level least_tuned = 100;
    constexpr std::size_t large_grid = 400;
    if (!maze.target || !maze.target->has_own_window || !maze.recipe.is_designed() ||
        !maze.activity->is_plain())
        return std::nullopt;
    const auto [low, high] = maze.target->window;
    if (high - low >= narrow_window || low < least_tuned ||
        maze.grid.shape->cells(maze.grid.size) < large_grid)
        return std::nullopt;
    return (low + high) / 2;
}

}  // namespace

int Steering::twist_for(GridSize size) const {
    const auto helm = helms_.find(size);
    return helm == helms_.end() ? 0 : helm->second.hundredths / 100;
}

void Steering::correct(GridSize size, Level shortfall) {
    constexpr Level worth_of_a_twist = 6;
    // Most of a small miss is chance, so later corrections are smaller.
    constexpr int most_damping = 4;
    Helm& helm = helms_[size];
    helm.hundredths += 100 * shortfall / worth_of_a_twist / std::min(++helm.tries, most_damping);
    helm.hundredths = std::clamp(helm.hundredths, -100 * most_twist, 100 * most_twist);
}

std::uint64_t Search::run(const IsTaken& is_taken) {
    find_winner(is_taken);
    if (winner_ == 0 && met_a_weak_one_ && !std::exchange(takes_weak_ones_, true)) {
        for (Tried& one : tried_) one.was_finished = false;
        finished_attempt_ = 0;
        find_winner(is_taken);
    }
    if (winner_ == 0) throw nothing_found(maze_, record_);
    return tried(winner_).fingerprint.value();
}

void Search::find_winner(const IsTaken& is_taken) {
    const std::optional<Target>& target = maze_.target;
    winner_ = 0;
    for (int attempt = 1, most = most_tries(maze_); attempt <= most && winner_ == 0; ++attempt) {
        record_.tries = attempt;
        const Tried& one = tried(attempt);
        const bool is_close =
            one.is_near_enough &&
            (!target || (*one.level >= target->window.low && *one.level <= target->window.high));
        if (is_close && will_do(attempt, is_taken)) {
            winner_ = attempt;
        } else if (target &&
                   (attempt == most || (attempt >= tries_for_a_close_fit && !target->has_own_window))) {
            winner_ = nearest_that_will_do(attempt, is_taken);
        }
        if (winner_ == 0 && is_hopeless(attempt) && (!target || nearest_that_will_do(attempt, is_taken) == 0))
            break;
    }
}

bool Search::will_do(int attempt, const IsTaken& is_taken) {
    Tried& one = tried(attempt);
    if (!std::exchange(one.was_finished, true)) {
        const Candidate& candidate = finished(attempt);
        if (candidate.marking.fits) one.fingerprint = candidate.fingerprint;
    }
    const bool is_repeat = one.fingerprint && is_taken(*one.fingerprint);
    record_.met_a_repeat |= is_repeat;
    return one.fingerprint && !is_repeat;
}

int Search::nearest_that_will_do(int tries, const IsTaken& is_taken) {
    std::vector<int> attempts;
    for (int attempt = 1; attempt <= tries; ++attempt) {
        if (tried(attempt).is_near_enough) attempts.push_back(attempt);
    }
    std::ranges::stable_sort(attempts, {}, [&](int attempt) { return miss(tried(attempt).level.value()); });
    const auto found =
        std::ranges::find_if(attempts, [&](int attempt) { return will_do(attempt, is_taken); });
    return found == attempts.end() ? 0 : *found;
}

Candidate Search::winner() && {
    return std::move(finished(winner_));
}

GridSize Search::size_of(int attempt) const {
    const std::optional<Target>& target = maze_.target;
    if (!target || !target->sizes_grid() || attempt <= target->tries_on_first_size) return maze_.grid.size;
    return target->later_sizes[static_cast<std::size_t>(attempt) % target->later_sizes.size()];
}

std::string Search::seed_of(int attempt, int twist) const {
    return attempt == 1 ? maze_.seed
                        : maze_.seed + "." + std::to_string(attempt) + seed_ending(twist, tuning_for(maze_));
}

Puzzle Search::make(int attempt, int twist) const {
    return maze_.activity->make_to_measure(grids_.get(maze_, size_of(attempt)), maze_.recipe,
                                           seed_of(attempt, twist));
}

Search::Tried& Search::tried(int attempt) {
    if (attempt <= std::ssize(tried_)) return tried_[static_cast<std::size_t>(attempt - 1)];
    const GridSize size = size_of(attempt);
    Tried& one = tried_.emplace_back(Tried{steering_.twist_for(size)});
    latest_.reset();
    if (!maze_.target) {
        one.is_near_enough = maze_.activity->can_measure(latest_.emplace(make(attempt, one.twist)));
        record_.made_one |= one.is_near_enough;
    } else if (const Level level = grids_.level_of(maze_, size, seed_of(attempt, one.twist), latest_);
               level != no_puzzle) {
        one.level = level;
        one.is_near_enough = maze_.target->gives_way || miss(level) <= tolerance;
        record_.made_one = true;
        record_.seen = {std::min(record_.seen.low, level), std::max(record_.seen.high, level)};
        if (maze_.recipe.is_designed())
            steering_.correct(size, static_cast<Level>(maze_.target->aim) - level);
    }
    return one;
}

Candidate& Search::finished(int attempt) {
    if (attempt == finished_attempt_) return finished_.value();
    const int twist = tried(attempt).twist;
    const bool is_at_hand = attempt == std::ssize(tried_) && latest_;
    Candidate& candidate = finished_.emplace(
        Candidate{seed_of(attempt, twist), size_of(attempt),
                  is_at_hand ? std::exchange(latest_, std::nullopt).value() : make(attempt, twist)});
    finished_attempt_ = attempt;
    if (candidate.puzzle.route.empty()) candidate.puzzle.route = maze_.activity->solve(candidate.puzzle);
    candidate.fingerprint = fingerprint(candidate.puzzle);
    candidate.level = tried(attempt).level;
    candidate.weakness = maze_.activity->weakness_of(candidate.puzzle);
    met_a_weak_one_ |= static_cast<bool>(candidate.weakness);
    candidate.marking = candidate.weakness && !takes_weak_ones_
                            ? Marking{.fits = false}
                            : maze_.activity->mark(candidate.puzzle, candidate.seed, maze_.language);
    record_.most_room = std::max(record_.most_room, candidate.marking.room);
    return candidate;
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
