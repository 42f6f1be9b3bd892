#pragma once

#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

namespace mazepress {

/// Sets the grid sizes that the search for a plain, designed, flowing maze will try, and the range of levels
/// that they reach. Such grids are slow to make and seldom shared, so it goes by a table and makes no probes.
/// Frozen: see docs/recipe.md.
void size_flow_for_target(PlannedMaze& maze, GridCache& grids);

}  // namespace mazepress
