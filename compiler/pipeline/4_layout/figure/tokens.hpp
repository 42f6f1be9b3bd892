#pragma once

#include "compiler/pipeline/4_layout/figure/passages.hpp"

namespace mazepress {

/// A puzzle's stars, keys, doors or arrows, and on a key the numbers of its legs. They cover the route.
void draw_tokens(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall);

}  // namespace mazepress
