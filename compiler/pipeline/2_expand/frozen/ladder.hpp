#pragma once

#include <deque>
#include <map>

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

namespace mazepress {

/// Sizes grids for a level of difficulty. The choice depends on the page, the recipe and the level alone,
/// never on other mazes, and is frozen with the model.
class Ladders {
public:
    Ladders(GridCache& grids, const Workers& workers) : grids_(grids), workers_(workers.silent()) {}

    /// Sets the grid sizes that the search for this maze will try, and the range of levels that they reach.
    void size_for_target(PlannedMaze& maze);

    /// True if most seeds make its puzzle on the grid that it already has.
    bool grid_suits_activity(const PlannedMaze& maze);

    /// True if mazes on the grid that it already has are typically near its target.
    bool grid_suits_target(const PlannedMaze& maze);

private:
    /// Mazes that differ only in size and seed.
    struct Family {
        GridSpec grid;  ///< It has no size.
        Recipe recipe;
        const Activity* activity;
        /// The levels of the probes made so far, by size and twist.
        std::map<std::pair<GridSize, int>, std::vector<Level>> probes{};
    };

    struct Rung {
        GridSize size;
        double cell;
    };
    /// The grids that fill one room, from the coarsest to the finest.
    struct Ladder {
        const Family* family;
        Size room;
        double least_cell;
        std::vector<Rung> rungs{};
    };

    Family& family_of(const PlannedMaze& maze);
    Ladder& ladder_for(const PlannedMaze& maze);
    void add_rungs(Ladder& ladder);
    Level probe(const PlannedMaze& maze, GridSize size, int twist, std::size_t index) const;
    Level typical_level(const PlannedMaze& maze, GridSize size, int twist = 0);
    /// Whether the typical level is under the maze's aim. It adds only the probes that settle that.
    bool falls_short(const PlannedMaze& maze, GridSize size, std::vector<Level>& levels) const;
    /// The first of the rungs `from`, `from + stride` and so on that does not fall short, or is not under the
    /// top.
    std::size_t climb(const PlannedMaze& maze, const Ladder& ladder, std::size_t from, std::size_t stride);

    std::deque<Ladder> ladders_;
    std::deque<Family> families_;
    GridCache& grids_;
    Workers workers_;
};

}  // namespace mazepress
