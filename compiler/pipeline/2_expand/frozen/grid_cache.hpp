#pragma once

#include <map>
#include <mutex>

#include "compiler/pipeline/2_expand/frozen/measurements.hpp"

namespace mazepress {

/// What stands for the level of a seed that makes no puzzle.
inline constexpr Level no_puzzle = -10'000;

/// Lets mazes of one size share a Grid. It forgets them when they grow too many. Safe to share between
/// threads.
class GridCache {
public:
    /// With `measurements`, it spares itself the work that they record.
    explicit GridCache(Measurements* measurements = nullptr) : measurements_(measurements) {}

    /// The grid, or null if its outline leaves too few cells.
    std::shared_ptr<const Grid> find(const GridSpec& spec);

    /// The maze's kind of grid at this size. Throws a Problem if there is none, or if its algorithm cannot
    /// carve it.
    std::shared_ptr<const Grid> get(const PlannedMaze& maze, GridSize size);

    /// How many cells the grid has. It is 0 where find() gives null.
    int cells_of(const GridSpec& spec);

    /// The level of the maze with this size and seed. If it had to be made for that, it is left in `made`.
    Level level_of(const PlannedMaze& maze, GridSize size, const std::string& seed,
                   std::optional<Puzzle>& made);

private:
    /// Each has its own lock, so that different grids can be made at once.
    struct Slot {
        explicit Slot(GridSpec wanted) : spec(std::move(wanted)) {}

        GridSpec spec;
        std::mutex lock;
        std::optional<std::shared_ptr<const Grid>> grid;
    };

    std::shared_ptr<Slot> slot_for(const GridSpec& spec);

    Measurements* measurements_;
    std::mutex lock_;
    std::multimap<GridSize, std::shared_ptr<Slot>> slots_;
    std::size_t cells_ = 0;
};

}  // namespace mazepress
