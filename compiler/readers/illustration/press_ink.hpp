#pragma once

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// The palest grey that every printer can print.
inline constexpr Colour palest_grey = Colour::grey(0.8);

enum class Inking { black_only, colour };

/// The drawing with no line thinner than `least_line`, in its own units. In black ink, each colour becomes a
/// grey that a press can print. The same pointer comes back if nothing had to change.
std::shared_ptr<const Drawing> for_a_press(const std::shared_ptr<const Drawing>& drawing, double least_line,
                                           Inking inking);

}  // namespace mazepress
