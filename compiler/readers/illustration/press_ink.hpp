#pragma once

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// Every printer can hold this grey.
inline constexpr Colour palest_grey = Colour::grey(0.8);

enum class Inking { black_only, colour };

/// With no line under `least_line` and, in black ink, only greys that a press can hold. It is the same
/// drawing if nothing had to change.
std::shared_ptr<const Drawing> for_a_press(const std::shared_ptr<const Drawing>& drawing, double least_line,
                                           Inking inking);

}  // namespace mazepress
