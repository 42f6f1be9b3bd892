#pragma once

#include <memory>

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// A box with round corners and an outline, round 0, 0. Its measures are rounded a little, and each
/// such box is made only once, so that all the pages of a PDF share it. Safe to call from any thread.
std::shared_ptr<const Drawing> rounded_box(Size size, double radius, double line, Colour colour,
                                           Colour inside);

}  // namespace mazepress
