#pragma once

#include "compiler/graphics/text/truetype/glyph_outline.hpp"

namespace mazepress {

/// The same shape with no part covered twice, still in curves, and with the points that TrueType stores on
/// whole units. None if the outline has no overlap, or is far more intricate than any letter.
std::optional<GlyphOutline> united(const GlyphOutline& outline, unsigned font_units_per_em);

}  // namespace mazepress
