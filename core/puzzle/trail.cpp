#include "core/puzzle/trail.hpp"

#include <map>

#include "core/grid/disjoint_sets.hpp"

namespace mazepress {
namespace {

enum class Turning { deep, shallow, none };

class ForkedRoute {
public:
    explicit ForkedRoute(const Puzzle& puzzle)
        : puzzle_(puzzle),
          maze_(puzzle.maze),
          is_on_route_(maze_.grid().size()),
          branches_(maze_.grid().size()) {
        for (const CellId cell : puzzle.route) is_on_route_[cell] = true;
        for (CellId cell = 0; cell < maze_.grid().size(); ++cell) {
            maze_.for_each_exit(cell, [&](Link link) {
                if (!is_on_route_[cell] && !is_on_route_[link.cell]) branches_.join(cell, link.cell);
            });
        }
    }

    TrailSpots place(std::size_t count, std::size_t variation) {
        const std::vector<std::size_t> steps = choose_steps(count, variation);
        // With loops, a branch can be entered from more than one fork.
        std::map<std::size_t, std::vector<std::size_t>> due_in_branch;
        for (std::size_t step = 0; step < puzzle_.route.size(); ++step) {
            const auto due = static_cast<std::size_t>(std::ranges::upper_bound(steps, step) - steps.begin());
            for (const CellId mouth : mouths_at(step)) due_in_branch[branches_.find(mouth)].push_back(due);
        }
        TrailSpots spots;
        std::vector<bool> has_decoy(is_on_route_.size());
        for (const std::size_t step : steps) {
            for (const CellId mouth : mouths_at(step - 1)) {
                if (maze_.is_bridge(mouth) || has_decoy[mouth]) continue;
                has_decoy[mouth] = true;
                std::vector<std::size_t> due = due_in_branch[branches_.find(mouth)];
                due.insert(due.begin(), spots.items.size());
                spots.decoys.push_back({mouth, std::move(due)});
            }
            spots.items.push_back(puzzle_.route[step]);
            spots.choices += turning_before(step) == Turning::deep ? 1U : 0U;
        }
        return spots;
    }

private:
    std::vector<CellId> mouths_at(std::size_t step) const {
        std::vector<CellId> mouths;
        maze_.for_each_exit(puzzle_.route[step], [&](Link link) {
            if (!is_on_route_[link.cell]) mouths.push_back(link.cell);
        });
        return mouths;
    }

    Turning turning_before(std::size_t step) const {
        Turning best = Turning::none;
        for (const CellId mouth : mouths_at(step - 1)) {
            if (!maze_.is_bridge(mouth))
                best = std::min(best, maze_.exits(mouth) > 1 ? Turning::deep : Turning::shallow);
        }
        return best;
    }

    /// The deep turnings first, then the shallow ones and then plain corridor, each spread evenly.
    std::vector<std::size_t> choose_steps(std::size_t count, std::size_t variation) const {
        constexpr std::size_t variations_at_every_fork = 3;
        const std::vector<std::size_t> free = free_steps(puzzle_);
        std::vector<std::size_t> forks = free;
        std::erase_if(forks, [&](std::size_t step) { return turning_before(step) != Turning::deep; });
        // Where forks are as few as the items, only leaving one out can move them.
        const std::size_t left_out =
            variation > variations_at_every_fork && !forks.empty() ? forks[variation % forks.size()] : 0;
        std::vector<std::size_t> chosen;
        for (const Turning turning : {Turning::deep, Turning::shallow, Turning::none}) {
            std::vector<std::size_t> steps = free;
            std::erase_if(steps, [&](std::size_t step) {
                return (step == left_out ? Turning::none : turning_before(step)) != turning;
            });
            const std::size_t wanted = std::min(steps.size(), count - chosen.size());
            for (std::size_t item = 0; item < wanted; ++item) {
                const std::size_t first = item * steps.size() / wanted;
                const std::size_t stretch = (item + 1) * steps.size() / wanted - first;
                chosen.push_back(steps[first + (stretch / 2 + variation * (item + 1)) % stretch]);
            }
        }
        std::ranges::sort(chosen);
        return chosen;
    }

    const Puzzle& puzzle_;
    const Maze& maze_;
    std::vector<bool> is_on_route_;
    DisjointSets branches_;
};

}  // namespace

std::vector<std::size_t> free_steps(const Puzzle& puzzle) {
    std::vector<std::size_t> steps;
    for (std::size_t step = 1; step + 1 < puzzle.route.size(); ++step) {
        if (!puzzle.maze.is_bridge(puzzle.route[step])) steps.push_back(step);
    }
    return steps;
}

TrailSpots place_at_forks(const Puzzle& puzzle, std::size_t count, std::size_t variation) {
    return ForkedRoute(puzzle).place(count, variation);
}

}  // namespace mazepress
