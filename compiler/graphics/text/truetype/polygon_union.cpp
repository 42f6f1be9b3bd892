#include "compiler/graphics/text/truetype/polygon_union.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <polyclipping/clipper.hpp>
#include <set>
#include <utility>

namespace mazepress {
namespace {

/// Each runs from its first point to its second.
using GlyphEdges = std::multiset<std::pair<GlyphPoint, GlyphPoint>>;

/// A smaller overlap than one square font unit is only an error of rounding.
constexpr double least_overlap = parts_of_font_unit * parts_of_font_unit;
/// Each is checked against all of the others, and no letter has nearly so many.
constexpr std::size_t most_polygons_to_turn = 1000;

/// Whether ink lies just below the middle of an edge of the boundary. None if another edge is too near to
/// tell.
std::optional<bool> has_ink_below(GlyphPoint from, GlyphPoint to, const std::vector<GlyphPolygon>& boundary) {
    int edges_below = 0;
    int edges_near = 0;
    for (const GlyphPolygon& polygon : boundary) {
        for (std::size_t at = 0; at < polygon.size(); ++at) {
            const auto [left, right] = std::minmax(polygon[at], polygon[(at + 1) % polygon.size()]);
            if (from.x + to.x < 2 * left.x || from.x + to.x >= 2 * right.x) continue;
            const std::int64_t height = turn_of(left, right, from) + turn_of(left, right, to);
            const std::int64_t near = 2 * crossing_error * (right.x - left.x + std::abs(right.y - left.y));
            edges_below += height > near ? 1 : 0;
            edges_near += std::abs(height) <= near ? 1 : 0;
        }
    }
    return edges_near == 1 ? std::optional(edges_below % 2 == 1) : std::nullopt;
}

/// Where polygons touch, Clipper can take ink for a hole or a hole for ink, and run it the wrong way.
void turn_clockwise_round_ink(std::vector<GlyphPolygon>& boundary) {
    if (boundary.size() > most_polygons_to_turn) return;
    for (GlyphPolygon& polygon : boundary) {
        for (std::size_t at = 1; at < polygon.size(); ++at) {
            const GlyphPoint from = polygon[at - 1];
            const GlyphPoint to = polygon[at];
            const std::optional<bool> is_top =
                from.x == to.x ? std::nullopt : has_ink_below(from, to, boundary);
            if (!is_top) continue;
            if (*is_top != (from.x < to.x)) std::ranges::reverse(polygon);
            break;
        }
    }
}

std::vector<GlyphPolygon> boundary_of(const std::vector<GlyphPolygon>& polygons,
                                      ClipperLib::PolyFillType rule) {
    ClipperLib::Clipper clipper(ClipperLib::ioReverseSolution);
    for (const GlyphPolygon& polygon : polygons) {
        ClipperLib::Path path;
        for (const GlyphPoint corner : polygon) path.emplace_back(corner.x, corner.y);
        clipper.AddPath(path, ClipperLib::ptSubject, true);
    }
    ClipperLib::Paths paths;
    clipper.Execute(ClipperLib::ctUnion, paths, rule);
    std::vector<GlyphPolygon> boundary;
    for (const ClipperLib::Path& path : paths) {
        GlyphPolygon& polygon = boundary.emplace_back();
        for (const ClipperLib::IntPoint& corner : path) polygon.push_back({corner.X, corner.Y});
    }
    turn_clockwise_round_ink(boundary);
    return boundary;
}

double net_area(const std::vector<GlyphPolygon>& polygons) {
    double area = 0;
    for (const GlyphPolygon& polygon : polygons) area += signed_area_of(polygon);
    return std::abs(area);
}

/// The polygons' edges, cut wherever a corner touches them. Two that run opposite ways cancel.
GlyphEdges edges_of(const std::vector<GlyphPolygon>& polygons) {
    std::set<GlyphPoint> corners;
    for (const GlyphPolygon& polygon : polygons) corners.insert(polygon.begin(), polygon.end());
    GlyphEdges edges;
    const auto add = [&](GlyphPoint from, GlyphPoint to) {
        if (const auto opposite = edges.find({to, from}); opposite != edges.end()) {
            edges.erase(opposite);
        } else {
            edges.emplace(from, to);
        }
    };
    for (const GlyphPolygon& polygon : polygons) {
        for (std::size_t at = 0; at < polygon.size(); ++at) {
            const GlyphPoint from = polygon[at];
            const GlyphPoint to = polygon[(at + 1) % polygon.size()];
            GlyphPolygon stops;
            std::copy_if(corners.find(std::min(from, to)), corners.upper_bound(std::max(from, to)),
                         std::back_inserter(stops),
                         [&](GlyphPoint corner) { return turn_of(from, to, corner) == 0; });
            if (to < from) std::ranges::reverse(stops);
            for (std::size_t stop = 1; stop < stops.size(); ++stop) add(stops[stop - 1], stops[stop]);
        }
    }
    return edges;
}

GlyphPolygon without_straight_corners(const GlyphPolygon& loop) {
    GlyphPolygon polygon;
    for (std::size_t at = 0; at < loop.size(); ++at) {
        if (turn_of(loop[(at + loop.size() - 1) % loop.size()], loop[at], loop[(at + 1) % loop.size()]) != 0)
            polygon.push_back(loop[at]);
    }
    return polygon;
}

/// Follows the least edge from each corner, and cuts off a polygon whenever it comes back to a corner.
/// As many edges must leave each corner as reach it.
std::vector<GlyphPolygon> polygons_along(GlyphEdges edges) {
    constexpr GlyphPoint least{INT64_MIN, INT64_MIN};
    std::vector<GlyphPolygon> polygons;
    GlyphPolygon walk;
    while (!edges.empty()) {
        if (walk.size() < 2) walk = {edges.begin()->first};
        const GlyphPoint next = edges.extract(edges.lower_bound({walk.back(), least})).value().second;
        if (const auto earlier = std::ranges::find(walk, next); earlier != walk.end()) {
            polygons.push_back(without_straight_corners({earlier, walk.end()}));
            walk.erase(earlier, walk.end());
        }
        walk.push_back(next);
    }
    return polygons;
}

}  // namespace

double signed_area_of(const GlyphPolygon& polygon) {
    double twice = 0;
    for (std::size_t at = 2; at < polygon.size(); ++at)
        twice += static_cast<double>(turn_of(polygon.front(), polygon[at - 1], polygon[at]));
    return twice / 2;
}

std::optional<std::vector<GlyphPolygon>> union_if_overlapping(const std::vector<GlyphPolygon>& polygons) {
    const std::vector<GlyphPolygon> boundary = boundary_of(polygons, ClipperLib::pftNonZero);
    const double area = net_area(boundary);
    if (std::abs(net_area(polygons) - area) < least_overlap) return std::nullopt;
    // The areas also differ if a contour only runs the other way, as a mirrored accent does.
    if (area - net_area(boundary_of(polygons, ClipperLib::pftEvenOdd)) < least_overlap) return std::nullopt;
    // How Clipper strings the edges together depends on the standard library's sort, so they are strung anew.
    return polygons_along(edges_of(boundary));
}

}  // namespace mazepress
