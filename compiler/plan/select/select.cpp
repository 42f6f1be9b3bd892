#include "compiler/plan/select/select.hpp"

#include <map>

namespace mazepress {
namespace {

class Carver {
public:
    Carver(const Plan& plan, const CarveOptions& options, Diagnostics& diagnostics)
        : plan_(plan), options_(options), diagnostics_(diagnostics), mazes_(plan.mazes.size()) {}

    std::vector<CarvedMaze> run(const Workers& workers) && {
        if (!carve_each(workers)) return {};
        // Mazes are compared only now, and in order, so that the threads' timing cannot choose between them.
        taken_ = options_.avoided;
        for (std::size_t index = 0; index < mazes_.size(); ++index) {
            if (!was_selected(index)) taken_.insert(mazes_[index].fingerprint);
        }
        for (std::size_t index = 0; index < mazes_.size(); ++index) {
            if (was_selected(index) && !taken_.insert(mazes_[index].fingerprint).second) replace(index);
        }
        // Last, and with the replaced mazes still taken, so that a reroll changes no other maze.
        for (std::size_t index = 0; index < mazes_.size(); ++index) {
            for (int count = 0; count < plan_.mazes[index].rerolls; ++count) replace(index);
        }

        return std::move(mazes_);
    }

private:
    bool was_selected(std::size_t index) const {
        return plan_.mazes[index].makes_demands() || mazes_[index].plan.seed != plan_.mazes[index].seed;
    }

    void make(std::size_t index, const Fingerprints& taken) {
        Candidate winner = search(plan_.mazes[index], taken, grids_);
        CarvedMaze& maze = mazes_[index];
        maze = {plan_.mazes[index],     winner.fingerprint,  winner.level,
                measure(winner.puzzle), draw(winner.puzzle), std::move(winner.marks)};
        maze.plan.seed = std::move(winner.seed);
        maze.plan.grid.size = winner.size;
        maze.largest_lost_piece = winner.puzzle.maze.grid().largest_lost_piece;
        if (!maze.level && (options_.measure_all || maze.plan.rated))
            maze.level = maze.plan.kind->measure(winner.puzzle);
    }

    /// A sheet stops at its first failure, which is the one reported.
    bool carve_each(const Workers& workers) {
        std::mutex lock;
        std::map<const Sheet*, std::pair<std::size_t, Diagnostic>> failures;
        const auto failed_before = [&](std::size_t index) {
            const auto found = failures.find(plan_.mazes[index].sheet);
            return found != failures.end() && found->second.first < index;
        };
        workers.for_each("carving", mazes_.size(), [&](std::size_t index) {
            if (const std::scoped_lock guard(lock); failed_before(index)) return;
            try {
                make(index, options_.avoided);
            } catch (const Problem& problem) {
                const std::scoped_lock guard(lock);
                if (!failed_before(index)) {
                    failures.insert_or_assign(plan_.mazes[index].sheet,
                                              std::pair(index, problem.diagnostic()));
                }
            }
        });
        // Sheets that share a ramp share its line, and one message there is enough.
        std::set<std::pair<const Source*, std::uint32_t>> places;
        for (const auto& [sheet, failure] : failures) {
            if (places.emplace(failure.second.at.source, failure.second.at.offset).second) {
                diagnostics_.add(failure.second);
            }
        }
        return failures.empty();
    }

    void replace(std::size_t index) {
        make(index, taken_);
        taken_.insert(mazes_[index].fingerprint);
    }

    const Plan& plan_;
    const CarveOptions& options_;
    Diagnostics& diagnostics_;
    GridCache grids_;
    std::vector<CarvedMaze> mazes_;
    Fingerprints taken_;
};

}  // namespace

std::vector<CarvedMaze> carve(const Plan& plan, const CarveOptions& options, const Workers& workers,
                              Diagnostics& diagnostics) {
    return Carver(plan, options, diagnostics).run(workers);
}

}  // namespace mazepress
