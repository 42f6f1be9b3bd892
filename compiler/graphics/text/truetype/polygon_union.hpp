#pragma once

#include <optional>
#include <vector>

#include "compiler/graphics/text/truetype/glyph_outline.hpp"

namespace mazepress {

using GlyphPolygon = std::vector<GlyphPoint>;

/// A corner of a union is rounded, so it may lie this far off the edges that cross there.
inline constexpr std::int64_t crossing_error = 2;

/// It is negative if the polygon runs clockwise.
double signed_area_of(const GlyphPolygon& polygon);

/// The boundary of all that the polygons fill, or none if they cover nothing twice. It runs clockwise round
/// ink, as TrueType's does, and is the same on every platform.
std::optional<std::vector<GlyphPolygon>> union_if_overlapping(const std::vector<GlyphPolygon>& polygons);

}  // namespace mazepress
