#include "core/puzzle/trail.hpp"

namespace mazepress {
namespace {

/// Each item has an equal stretch of the route. In it, a cell just past a fork is preferred: there the item
/// shows the way, and a letter at a turning does not always mean a wrong one.
std::vector<std::size_t> choose_steps(const Puzzle& puzzle, std::size_t count, std::size_t variation) {
    const std::vector<std::size_t> steps = free_steps(puzzle);
    std::vector<std::size_t> chosen;
    for (std::size_t item = 0; item < count; ++item) {
        const std::size_t first = item * steps.size() / count;
        const std::size_t end = (item + 1) * steps.size() / count;
        const std::size_t middle = steps[(first + end) / 2];
        const auto remoteness = [&](std::size_t step) {
            const bool past_fork = puzzle.maze.exits(puzzle.route[step - 1]) > (step == 1 ? 1 : 2);
            return std::pair(!past_fork, std::max(step, middle) - std::min(step, middle));
        };
        const auto stretch = std::span(steps).subspan(first, end - first);
        chosen.push_back(variation == 0 ? std::ranges::min(stretch, {}, remoteness)
                                        : stretch[variation * (item + 1) % stretch.size()]);
    }
    return chosen;
}

/// Spreads out from the route into the wrong turns, nearest cells first.
class DecoyPlanter {
public:
    DecoyPlanter(const Puzzle& puzzle, std::size_t spacing)
        : maze_(puzzle.maze), spacing_(spacing), reached_(maze_.grid().size(), unreached) {
        for (const CellId cell : puzzle.route) reached_[cell] = on_route;
    }

    void leave_route_at(CellId fork, std::size_t due) {
        maze_.for_each_exit(fork, [&](Link turn) {
            CellId mouth = turn.cell;
            if (maze_.is_bridge(mouth) && reached_[mouth] != on_route) {
                maze_.for_each_exit(turn.cell,
                                    [&](Link beyond) { mouth = beyond.cell == fork ? mouth : beyond.cell; });
            }
            if (reached_[mouth] == on_route || maze_.exits(mouth) == 1) return;
            if (reached_[mouth] == unreached) {
                reached_[mouth] = decoys_.size();
                decoys_.push_back({mouth, {}});
                queue_.push_back({mouth, 0});
            }
            decoys_[reached_[mouth]].due.push_back(due);
        });
    }

    std::vector<DecoySpot> spread() && {
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const Reach here = queue_[next];
            maze_.for_each_exit(here.cell, [&](Link link) {
                if (reached_[link.cell] != unreached) return;
                reached_[link.cell] = reached_[here.cell];
                const bool plant = here.since_decoy + 1 >= spacing_ && !maze_.is_bridge(link.cell);
                if (plant) decoys_.push_back({link.cell, decoys_[reached_[here.cell]].due});
                queue_.push_back({link.cell, plant ? 0 : here.since_decoy + 1});
            });
        }
        return std::move(decoys_);
    }

private:
    static constexpr std::size_t unreached = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t on_route = unreached - 1;

    struct Reach {
        CellId cell;
        std::size_t since_decoy;
    };

    const Maze& maze_;
    std::size_t spacing_;
    std::vector<std::size_t> reached_;  ///< The decoy at the mouth of each cell's branch.
    std::vector<Reach> queue_;
    std::vector<DecoySpot> decoys_;
};

}  // namespace

std::vector<std::size_t> free_steps(const Puzzle& puzzle) {
    std::vector<std::size_t> steps;
    for (std::size_t step = 1; step + 1 < puzzle.route.size(); ++step) {
        if (!puzzle.maze.is_bridge(puzzle.route[step])) steps.push_back(step);
    }
    return steps;
}

TrailSpots place_trail(const Puzzle& puzzle, std::size_t count, std::size_t variation) {
    const std::vector<std::size_t> steps = choose_steps(puzzle, count, variation);
    TrailSpots spots;
    DecoyPlanter planter(puzzle, std::max<std::size_t>(4, puzzle.route.size() / count));
    for (std::size_t step = 0; step < puzzle.route.size(); ++step) {
        if (spots.items.size() < count && steps[spots.items.size()] == step) {
            spots.items.push_back(puzzle.route[step]);
        }
        planter.leave_route_at(puzzle.route[step], spots.items.size());
    }
    spots.decoys = std::move(planter).spread();
    return spots;
}

}  // namespace mazepress
