#pragma once

#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// Draws a page that the manifest has as `{page: ...}`.
void draw_own_page(Canvas& canvas, const PageSpec& spec, const PagePlace& place, const Volume& volume);

}  // namespace mazepress
