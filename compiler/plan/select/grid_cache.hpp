#pragma once

#include <mutex>

#include <map>
#include "compiler/plan/plan.hpp"

namespace mazepress {

/// Lets mazes of one size share a Grid. It forgets them when they grow too many. Safe to share between
/// threads.
class GridCache {
public:
    /// Null if the outline leaves too few cells.
    std::shared_ptr<const Grid> find(const GridSpec& spec);

    /// The maze's kind of grid at this size. Throws a Problem if there is none, or if its algorithm cannot
    /// carve it.
    std::shared_ptr<const Grid> get(const PlannedMaze& maze, GridSize size);

private:
    /// Each has its own lock, so that different grids can be made at once.
    struct Slot {
        explicit Slot(GridSpec wanted) : spec(std::move(wanted)) {}

        GridSpec spec;
        std::mutex lock;
        std::optional<std::shared_ptr<const Grid>> grid;
    };

    std::shared_ptr<Slot> slot_for(const GridSpec& spec);

    std::mutex lock_;
    std::multimap<GridSize, std::shared_ptr<Slot>> slots_;
    std::size_t cells_ = 0;
};

}  // namespace mazepress
