#pragma once

#include "compiler/pipeline/4_layout/layout.hpp"

namespace mazepress {

/// Puts the pack's pages, unscaled, in saddle-stitch order: two to each side of paper twice as wide. They
/// must be of one size, and a multiple of four.
Layout imposed_as_booklet(Layout layout);

}  // namespace mazepress
