#pragma once

#include <optional>
#include <vector>

#include "core/grid/tracery.hpp"

namespace mazepress {

/// The tiling, cut to contours that have the inside on their right. Its cells are the largest connected set
/// that a pencil can move through. None unless two of them have a door. Frozen: see docs/recipe.md.
std::optional<Grid> smooth_grid(const Grid& tiling, const std::vector<Polyline>& contours, Joints joints);

}  // namespace mazepress
