#pragma once

#include "core/grid/grid.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {

/// Reads a maze's walls, gaps and markers from its rendered page, solves it, and requires that the report and
/// the rendered key agree. `grid` only says where to look: nothing of the carved maze is used.
void check_printed_maze(const Grid& grid, const Json& maze, const Raster& puzzle, const Raster& key);

/// Solves a woven rectangle from corner to corner by its ink, and requires that the report and the key agree.
/// Returns how many bridges the key's route passes under.
int check_printed_weave(const Json& maze, const Raster& puzzle, const Raster& key);

}  // namespace mazepress::testing
