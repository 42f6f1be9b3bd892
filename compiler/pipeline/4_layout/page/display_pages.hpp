#pragma once

#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// Draws a page of front matter, or the opening of a chapter or of the answers.
void draw_display_page(Canvas& canvas, const PageSpec& spec, const PagePlace& place, const Volume& volume);

}  // namespace mazepress
