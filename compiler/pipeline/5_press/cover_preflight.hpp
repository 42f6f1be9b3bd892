#pragma once

#include "compiler/pipeline/4_layout/cover/panels.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {

/// Measures the cover, adds its findings to the book's preflight, and reports each rule that it breaks.
void inspect_cover(const Pack& pack, const CoverPanels& panels, const Document& cover, Preflight& preflight,
                   Diagnostics& diagnostics);

}  // namespace mazepress
