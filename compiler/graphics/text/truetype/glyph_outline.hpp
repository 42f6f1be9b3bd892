#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace mazepress {

/// A glyph's points count in parts of a font unit, this many to the unit.
inline constexpr std::int64_t parts_of_font_unit = 1024;

struct GlyphPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;  ///< It runs up.
    auto operator<=>(const GlyphPoint&) const = default;
};

/// Twice the area of the triangle. It is negative if that runs clockwise, and 0 if the points are in line.
inline std::int64_t turn_of(GlyphPoint first, GlyphPoint second, GlyphPoint third) {
    return (second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x);
}

/// A quadratic curve, or a straight line if it has no control point.
struct GlyphCurve {
    GlyphPoint from;
    std::optional<GlyphPoint> control;
    GlyphPoint to;
};

/// Each curve starts where the one before it ends, and the last ends where the first starts.
using GlyphContour = std::vector<GlyphCurve>;
using GlyphOutline = std::vector<GlyphContour>;

/// True if the curves join midway between their control points. TrueType does not store such a point, so it
/// need not lie on a whole unit.
inline bool is_join_implied(const GlyphCurve& before, const GlyphCurve& after) {
    return before.control && after.control && before.control->x + after.control->x == 2 * after.from.x &&
           before.control->y + after.control->y == 2 * after.from.y;
}

}  // namespace mazepress
