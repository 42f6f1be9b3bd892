#pragma once

#include "core/grid/grid.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {

/// The largest connected set of a grid's cells that the silhouette covers, once it is scaled to fit the grid.
/// Its doors all face the open outside. None if too few cells are left to make a maze.
std::optional<Grid> cut_outline(const Grid& whole, const Silhouette& silhouette);

}  // namespace mazepress
