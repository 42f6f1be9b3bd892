#pragma once

#include "compiler/illustration/illustration.hpp"

namespace mazepress {

/// A vector picture on a clear ground, with no blending, and the same on every platform. Outlines depend on
/// it, so the result is frozen. None if it is so intricate that it would take long.
std::optional<Image> pixels_of(const Illustration& vectors);

}  // namespace mazepress
