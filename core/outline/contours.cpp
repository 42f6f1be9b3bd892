#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "core/outline/silhouette.hpp"

namespace mazepress {
namespace {

/// A smaller mask is enlarged to this many pixels before it is traced.
constexpr int least_side = 400;
// How far simplifying, and then rounding, may move a contour, in pixels.
constexpr double tolerance = 0.5;
constexpr double deepest_rounding = 0.7;

/// Each pixel takes the shade of most of those round it, which clears away hairs and pinholes. The result has
/// a blank border, and `zoom` pixels for each of the mask's.
Mask evened(const Mask& mask, int zoom) {
    const int radius = std::max(2, zoom / 2);
    const int side = 2 * radius + 1;
    Mask even = Mask::blank(mask.width * zoom + 2, mask.height * zoom + 2);
    std::vector<int> columns(static_cast<std::size_t>(mask.width));
    const auto count_row = [&](int y, int sign) {
        if (y < 0 || y >= mask.height * zoom) return;
        const std::uint8_t* row = mask.ink.data() + mask.index(0, y / zoom);
        for (int& column : columns) column += sign * *row++;
    };
    std::vector<int> sums(static_cast<std::size_t>(even.width + 2 * side));
    for (int y = -radius; y < even.height - 2; ++y) {
        count_row(y + radius, 1);
        count_row(y - radius - 1, -1);
        if (y < 0) continue;
        int* sum = sums.data() + radius;
        for (const int column : columns) {
            for (int copy = 0; copy < zoom; ++copy, ++sum) sum[1] = sum[0] + column;
        }
        std::fill_n(sum + 1, side, *sum);
        std::uint8_t* row = even.ink.data() + even.index(1, y + 1);
        sum = sums.data();
        for (int x = 0, width = even.width - 2; x < width; ++x)
            row[x] = 2 * (sum[x + side] - sum[x]) > side * side ? 1 : 0;
    }
    return even;
}

/// The middles of the pixels' edges, all the way round from the top edge of pixel (x, y).
Polyline walk_round(const Mask& mask, int x, int y, Mask& tops_seen) {
    // East, south, west and north, and where the pixel on the right of each step lies.
    constexpr std::array<std::array<int, 4>, 4> ways{
        {{1, 0, 0, 0}, {0, 1, -1, 0}, {-1, 0, -1, -1}, {0, -1, 0, -1}}};
    Polyline points;
    for (std::size_t way = 0;;) {
        if (way == 0 && std::exchange(tops_seen.ink[mask.index(x, y)], 1) != 0) return points;
        points.push_back({x + ways[way][0] / 2.0, y + ways[way][1] / 2.0});
        x += ways[way][0];
        y += ways[way][1];
        const auto has_ink_on_right = [&](std::size_t one) {
            return mask.at(x + ways[one][2], y + ways[one][3]);
        };
        if (!has_ink_on_right(way)) {
            way = (way + 1) % 4;
        } else if (has_ink_on_right((way + 3) % 4)) {
            way = (way + 3) % 4;
        }
    }
}

Polyline averaged(const Polyline& points, std::size_t radius) {
    Polyline means;
    for (std::size_t at = 0; at < points.size(); ++at) {
        Point sum;
        for (std::size_t step = 0; step <= 2 * radius; ++step)
            sum = sum + points[(at + step) % points.size()];
        means.push_back(sum * (1 / static_cast<double>(2 * radius + 1)));
    }
    return means;
}

/// Drops the points that lie within `slack` of the line through the rest, by Douglas and Peucker's method.
Polyline simplified(Polyline points, double slack) {
    points.push_back(points.front());
    Polyline kept;
    std::vector<std::pair<std::size_t, std::size_t>> spans{{0, points.size() - 1}};
    while (!spans.empty()) {
        const auto [first, last] = spans.back();
        spans.pop_back();
        std::size_t farthest = first;
        double most = slack * slack;
        for (std::size_t at = first + 1; at < last; ++at) {
            const double distance = squared_distance({points[first], points[last]}, points[at]);
            if (distance > most) std::tie(most, farthest) = std::pair(distance, at);
        }
        if (farthest == first) {
            kept.push_back(points[first]);
        } else {
            spans.insert(spans.end(), {{farthest, last}, {first, farthest}});
        }
    }
    return kept;
}

/// Gentle corners become one flowing curve, and sharp ones stay all but sharp.
Polyline with_round_corners(const Polyline& corners, double depth) {
    Polyline points;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const Point corner = corners[(at + 1) % corners.size()];
        const Point back = corners[at] - corner;
        const Point on = corners[(at + 2) % corners.size()] - corner;
        const double most = 4 * depth / std::max(1e-6, length(unit(back) + unit(on)));
        const auto cut = [&](Point run) { return run * std::min(0.45, most / length(run)); };
        for (const double t : {0.0, 1.0 / 3, 2.0 / 3, 1.0})
            points.push_back(corner + cut(back) * ((1 - t) * (1 - t)) + cut(on) * (t * t));
    }
    return points;
}

}  // namespace

std::vector<Polyline> trace_contours(const Silhouette& silhouette) {
    const int zoom = 1 + (least_side - 1) / std::max(silhouette.mask().width, silhouette.mask().height);
    const Mask mask = evened(silhouette.mask(), zoom);
    const Point middle{mask.width / 2.0, mask.height / 2.0};
    Mask tops_seen = Mask::blank(mask.width, mask.height);
    std::vector<Polyline> contours;
    for (std::size_t width = mask.index(0, 1), at = width; at < mask.ink.size(); ++at) {
        if (mask.ink[at] <= mask.ink[at - width] || tops_seen.ink[at] != 0) continue;
        const Polyline steps =
            walk_round(mask, static_cast<int>(at % width), static_cast<int>(at / width), tops_seen);
        const auto radius = static_cast<std::size_t>(zoom) + 1;
        const Polyline corners = simplified(averaged(averaged(steps, radius), radius), tolerance * zoom);
        if (corners.size() < 3) continue;
        contours.push_back(with_round_corners(corners, deepest_rounding * zoom));
        for (Point& one : contours.back()) one = (one - middle) * (1.0 / zoom);
    }
    return contours;
}

}  // namespace mazepress
