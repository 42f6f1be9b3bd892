#pragma once

#include <optional>
#include <vector>

#include "core/grid/tracery.hpp"

namespace mazepress {

/// Cuts a tiling to contours that have the inside on their right. The grid is the largest connected set of
/// cells that a pencil can move through. Returns none unless two have a door. The result is frozen.
std::optional<Grid> smooth_grid(const Grid& tiling, const std::vector<Polyline>& contours, Joints joints);

}  // namespace mazepress
