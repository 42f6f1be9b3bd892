#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "core/geometry/lines.hpp"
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

Polyline simplified_loop(Polyline points, double slack) {
    points.push_back(points.front());
    points = simplified(points, slack);
    points.pop_back();
    return points;
}

Polyline with_round_corners(const Polyline& corners, double depth) {
    Polyline points;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const auto corner = [&](std::size_t on) { return corners[(at + on) % corners.size()]; };
        std::ranges::copy(round_corner(corner(0), corner(1), corner(2), depth), std::back_inserter(points));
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
        const Polyline corners = simplified_loop(averaged(averaged(steps, radius), radius), tolerance * zoom);
        if (corners.size() < 3) continue;
        contours.push_back(with_round_corners(corners, deepest_rounding * zoom));
        for (Point& one : contours.back()) one = (one - middle) * (1.0 / zoom);
    }
    return contours;
}

}  // namespace mazepress
