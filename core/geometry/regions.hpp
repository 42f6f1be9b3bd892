#pragma once

#include <optional>

#include "core/geometry/mask.hpp"

// Inverse transforms, boxes that may be empty, and regions as paths.
namespace mazepress {

/// Whether inverse_of() can be computed for this transform.
bool is_invertible(const Transform& transform);
Transform inverse_of(const Transform& transform);

/// Stretches the unit square over `box`.
inline Transform stretching_over(const Box& box) {
    return {{box.width(), 0}, {0, box.height()}, box.top_left()};
}

/// The area that the boxes have in common, or none if they have none.
std::optional<Box> overlap_of(const std::optional<Box>& one, const std::optional<Box>& other);
std::optional<Box> holding_both(const std::optional<Box>& one, const std::optional<Box>& other);

Path path_round(const Box& box);

/// The same path, run from its last point to its first.
Path reversed(const Path& path);

/// The edges of the mask's ink, along the sides of its pixels, to be filled by the non-zero rule.
Path edges_of(const Mask& mask);

}  // namespace mazepress
