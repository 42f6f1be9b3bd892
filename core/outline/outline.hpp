#pragma once

#include "core/grid/grid.hpp"
#include "core/outline/silhouette.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress {

/// The largest connected set of a grid's cells that the silhouette covers, once it is scaled to fit the grid.
/// Its doors all face the open outside. None if too few cells are left to make a maze.
std::optional<Grid> cut_outline(const Grid& whole, const Silhouette& silhouette);

/// Cuts a shape's cells along the silhouette's `contours`, which become the outer wall. `dots` are drawn
/// beside it. Both are in the silhouette's pixels. Returns none if too few cells or doors are left.
std::optional<Grid> cut_smooth_outline(const Shape& shape, GridSize size, const Silhouette& silhouette,
                                       std::vector<Polyline> contours, std::span<const Box> dots = {});

}  // namespace mazepress
