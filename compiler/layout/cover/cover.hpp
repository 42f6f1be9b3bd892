#pragma once

#include "compiler/layout/cover/panels.hpp"
#include "compiler/layout/page/volume.hpp"

namespace mazepress {

/// The one page of the cover of a `book` that is already drawn.
DrawnPage draw_cover(const Pack& pack, const CoverPanels& panels, const Document& book, const Volume& volume,
                     Typefaces& typefaces);

}  // namespace mazepress
