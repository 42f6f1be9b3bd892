#pragma once

#include <optional>

#include "core/geometry/mask.hpp"

namespace mazepress {

/// Everything within the outer contour of the largest figure, across any small gaps in its lines.
Mask filled_to_contour(const Mask& drawing);

/// The same for a drawing in thin lines. None for a silhouette, which keeps its holes.
std::optional<Mask> filled_if_line_art(const Mask& picture);

}  // namespace mazepress
