// Clipper knows only polygons. So the curves are cut into chords, and each run of chords that is left in the
// union is turned back into that part of its curve.
#include "compiler/graphics/text/truetype/outline_union.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "compiler/graphics/text/truetype/polygon_union.hpp"

namespace mazepress {
namespace {

/// No chord strays further from its curve than this, in ems.
constexpr double chord_tolerance = 1.0 / 4096;
/// Clipper's time grows with the square of the number of edges.
constexpr std::size_t most_corners = 8000;

/// A straight stand-in for the part of a curve from the parameter `start` to `end`.
struct Chord {
    const GlyphCurve* curve;
    double start;
    double end;
    GlyphPoint from;
    GlyphPoint to;
};

struct FlatOutline {
    std::vector<GlyphPolygon> polygons;
    std::vector<Chord> chords;  ///< Straight lines have none.
    std::size_t corners = 0;
};

double real(std::int64_t number) {
    return static_cast<double>(number);
}

double span_between(GlyphPoint one, GlyphPoint other) {
    const double x = real(other.x - one.x);
    const double y = real(other.y - one.y);
    return std::sqrt(x * x + y * y);
}

/// The control point of the curve's part between two parameters. If they are equal, it is the point there.
GlyphPoint blossom(const GlyphCurve& curve, double start, double end) {
    const double first = (1 - start) * (1 - end);
    const double last = start * end;
    const auto mix = [&](std::int64_t GlyphPoint::*axis) {
        return std::llrint(first * real(curve.from.*axis) +
                           (1 - first - last) * real((*curve.control).*axis) + last * real(curve.to.*axis));
    };
    return {mix(&GlyphPoint::x), mix(&GlyphPoint::y)};
}

int count_chords(const GlyphCurve& curve, double tolerance) {
    constexpr double most_chords = 64;
    const double bend = span_between({curve.from.x + curve.to.x, curve.from.y + curve.to.y},
                                     {2 * curve.control->x, 2 * curve.control->y});
    return static_cast<int>(std::clamp(std::ceil(std::sqrt(bend / (4 * tolerance))), 1.0, most_chords));
}

FlatOutline flat_outline_of(const GlyphOutline& outline, double tolerance) {
    FlatOutline flat;
    for (const GlyphContour& contour : outline) {
        GlyphPolygon& polygon = flat.polygons.emplace_back();
        for (const GlyphCurve& curve : contour) {
            const int count = curve.control ? count_chords(curve, tolerance) : 0;
            if (count == 0) polygon.push_back(curve.to);
            GlyphPoint from = curve.from;
            for (int step = 1; step <= count; ++step) {
                const double end = 1.0 * step / count;
                const GlyphPoint to = blossom(curve, end, end);
                flat.chords.push_back({&curve, (step - 1.0) / count, end, std::exchange(from, to), to});
                polygon.push_back(to);
            }
        }
        flat.corners += polygon.size();
    }
    return flat;
}

/// The curve's parameter at the point, if that lies on the chord.
std::optional<double> parameter_at(const Chord& chord, GlyphPoint point) {
    if (point == chord.from) return chord.start;
    if (point == chord.to) return chord.end;
    constexpr std::int64_t slack = crossing_error;
    if (point.x < std::min(chord.from.x, chord.to.x) - slack ||
        point.x > std::max(chord.from.x, chord.to.x) + slack ||
        point.y < std::min(chord.from.y, chord.to.y) - slack ||
        point.y > std::max(chord.from.y, chord.to.y) + slack)
        return std::nullopt;
    const double length = span_between(chord.from, chord.to);
    if (std::abs(real(turn_of(chord.from, chord.to, point))) >= slack * length) return std::nullopt;
    return chord.start + (chord.end - chord.start) * span_between(chord.from, point) / length;
}

/// The part of a chord that an edge runs along. It has no curve if the edge is part of a straight line.
Chord source_of(GlyphPoint from, GlyphPoint to, const std::vector<Chord>& chords) {
    for (const Chord& chord : chords) {
        const std::optional<double> start = parameter_at(chord, from);
        if (!start) continue;
        if (const std::optional<double> end = parameter_at(chord, to))
            return {chord.curve, *start, *end, from, to};
    }
    return {nullptr, 0, 0, from, to};
}

GlyphContour curves_along(const GlyphPolygon& polygon, const std::vector<Chord>& chords) {
    const auto continues = [](const Chord& before, const Chord& after) {
        return before.curve && before.curve == after.curve && before.end == after.start;
    };
    std::vector<Chord> parts;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const Chord edge = source_of(polygon[at], polygon[(at + 1) % polygon.size()], chords);
        if (parts.empty() || !continues(parts.back(), edge)) parts.push_back(edge);
        parts.back().end = edge.end;
        parts.back().to = edge.to;
    }
    if (parts.size() > 1 && continues(parts.back(), parts.front())) {
        parts.front().start = parts.back().start;
        parts.front().from = parts.back().from;
        parts.pop_back();
    }
    GlyphContour contour;
    for (const Chord& part : parts) {
        contour.push_back({part.from, std::nullopt, part.to});
        if (part.curve) contour.back().control = blossom(*part.curve, part.start, part.end);
    }
    return contour;
}

GlyphPoint on_whole_unit(GlyphPoint point) {
    const auto round = [](std::int64_t parts) {
        return std::llround(real(parts) / parts_of_font_unit) * parts_of_font_unit;
    };
    return {round(point.x), round(point.y)};
}

void round_points(GlyphContour& contour) {
    for (GlyphCurve& curve : contour) {
        if (curve.control) curve.control = on_whole_unit(*curve.control);
    }
    std::erase_if(contour, [](const GlyphCurve& curve) {
        const GlyphPoint start = on_whole_unit(curve.from);
        return on_whole_unit(curve.to) == start && curve.control.value_or(start) == start;
    });
    for (std::size_t at = 0; at < contour.size(); ++at) {
        GlyphCurve& before = contour[at];
        GlyphCurve& after = contour[(at + 1) % contour.size()];
        if (!is_join_implied(before, after)) after.from = on_whole_unit(after.from);
        before.to = after.from;
    }
}

/// Where two curves touch, their chords can leave a gap that the curves do not have.
bool is_sliver(const GlyphPolygon& polygon, double tolerance) {
    double perimeter = 0;
    for (std::size_t at = 0; at < polygon.size(); ++at)
        perimeter += span_between(polygon[at], polygon[(at + 1) % polygon.size()]);
    return 2 * std::abs(signed_area_of(polygon)) < perimeter * tolerance;
}

std::optional<GlyphOutline> united_once(const GlyphOutline& outline, double tolerance) {
    const FlatOutline flat = flat_outline_of(outline, tolerance);
    if (flat.corners > most_corners) return std::nullopt;
    const std::optional<std::vector<GlyphPolygon>> boundary = union_if_overlapping(flat.polygons);
    if (!boundary) return std::nullopt;
    GlyphOutline merged;
    for (const GlyphPolygon& polygon : *boundary) {
        if (is_sliver(polygon, tolerance)) continue;
        GlyphContour contour = curves_along(polygon, flat.chords);
        round_points(contour);
        if (contour.size() > 1) merged.push_back(std::move(contour));
    }
    return merged;
}

}  // namespace

std::optional<GlyphOutline> united(const GlyphOutline& outline, unsigned font_units_per_em) {
    const double tolerance = chord_tolerance * font_units_per_em * parts_of_font_unit;
    // Rounding can push two edges across each other, so the result is checked in turn.
    constexpr int most_rounds = 4;
    std::optional<GlyphOutline> merged;
    for (int round = 0; round < most_rounds; ++round) {
        std::optional<GlyphOutline> next = united_once(merged ? *merged : outline, tolerance);
        if (!next) break;
        merged = std::move(next);
    }
    return merged;
}

}  // namespace mazepress
