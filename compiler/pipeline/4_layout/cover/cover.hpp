#pragma once

#include "compiler/pipeline/4_layout/cover/panels.hpp"
#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// Draws the one page of the cover of a `book` that is already drawn.
DrawnPage draw_cover(const Pack& pack, const CoverPanels& panels, const Document& book, const Volume& volume,
                     Typefaces& typefaces);

}  // namespace mazepress
