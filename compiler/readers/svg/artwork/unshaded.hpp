#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"

namespace mazepress::artwork {

struct Unshaded {
    Drawing drawing;
    std::optional<Box> bounds;
};

/// The artwork in flat colours, for an outline, so the result is frozen. A gradient is its mean colour, faint
/// shapes go behind the rest, filters and blending are ignored, and bitmaps and masks are traced. Throws
/// TooIntricate.
Unshaded unshaded(const Nodes& nodes);

}  // namespace mazepress::artwork
