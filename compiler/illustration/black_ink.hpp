#pragma once

#include "compiler/document/drawing.hpp"

namespace mazepress {

/// Every printer can hold this grey.
inline constexpr Colour palest_grey = Colour::grey(0.8);

/// In greys that a press can hold, with no line under `least_line`. It is the same drawing if nothing had to
/// change.
std::shared_ptr<const Drawing> in_black_ink(const std::shared_ptr<const Drawing>& drawing, double least_line);

}  // namespace mazepress
