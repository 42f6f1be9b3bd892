#pragma once

#include "compiler/pipeline/4_layout/figure/passages.hpp"
#include "core/art/tokens.hpp"

namespace mazepress {

/// Draws a puzzle's stars, keys, doors or arrows over its route, and on a key the numbers of its legs.
/// Returns the width of the smallest emblem in millimetres, or `unbounded` if there is none.
double draw_tokens(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall,
                   std::span<const Keepout> keepouts);

}  // namespace mazepress
