#pragma once

#include <vector>

#include "core/outline/silhouette.hpp"

namespace mazepress {

/// The silhouette's true curves, in pixels from its middle, with the inside on their right.
std::vector<Polyline> trace_contours(const Silhouette& silhouette);

}  // namespace mazepress
