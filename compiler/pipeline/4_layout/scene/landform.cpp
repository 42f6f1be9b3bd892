#include "compiler/pipeline/4_layout/scene/landform.hpp"

#include <algorithm>
#include <functional>

namespace mazepress {
namespace {

constexpr double sample_pitch = 1.5;

/// The line that the middle of a wheel follows as it rolls along `height`. A negative radius rolls under it.
Polyline rolled_over(const std::function<double(double)>& height, const Box& extent, double radius) {
    constexpr int spokes = 8;
    const int steps = std::max(1, static_cast<int>(extent.width() / sample_pitch));
    const double up = radius < 0 ? -1 : 1;
    Polyline line;
    for (int step = 0; step <= steps; ++step) {
        const double x = extent.left + extent.width() * step / steps;
        double y = up * height(x);
        for (int spoke = -spokes; spoke <= spokes; ++spoke) {
            const double across = 1.0 * spoke / spokes;
            y = std::min(y, up * height(x + across * radius) - up * radius * std::sqrt(1 - across * across));
        }
        line.push_back({x, up * y});
    }
    return line;
}

/// Points along the line, evenly spaced. Both its ends are among them.
Polyline spaced_along(const Polyline& line, double pitch) {
    double total = 0;
    for (std::size_t end = 1; end < line.size(); ++end) total += length(line[end] - line[end - 1]);
    const double step = total / std::max(1.0, std::floor(total / pitch));
    Polyline points{line.front()};
    double ahead = step;
    for (std::size_t end = 1; end < line.size(); ++end) {
        const Point run = line[end] - line[end - 1];
        while (ahead < length(run) - 1e-6) {
            points.push_back(line[end - 1] + unit(run) * ahead);
            ahead += step;
        }
        ahead -= length(run);
    }
    points.push_back(line.back());
    return points;
}

}  // namespace

Landform::Landform(const Box& extent)
    : extent_(extent),
      crest_{extent.top_left(), {extent.right, extent.top}},
      keel_{{extent.left, extent.bottom}, extent.bottom_right()} {}

Landform::Landform(const Box& extent, const Profile& profile, Size cells, const Box& maze,
                   bool has_square_corners)
    : Landform(extent) {
    constexpr double widest_wheel = 9;
    relief_ = profile.relief;
    const auto lay = [&](const Polyline& line, int Depths::*depth, double stand_off) {
        const double wheel = std::clamp(stand_off, -widest_wheel, widest_wheel);
        const auto height = [&](double page_x) {
            const double x =
                std::clamp((page_x - maze.left) / maze.width() * cells.width, 0.0, cells.width - 0.01);
            const double smooth = height_at(line, x);
            const double stepped =
                depths_in(profile, static_cast<int>(x), static_cast<int>(cells.height)).*depth;
            const double outer = stand_off > 0 ? std::min(smooth, stepped) : std::max(smooth, stepped);
            return maze.top + (has_square_corners ? outer : smooth) * maze.height() / cells.height -
                   (stand_off - wheel);
        };
        return rolled_over(height, extent, wheel);
    };
    if (!profile.crest.empty()) crest_ = lay(profile.crest, &Depths::first, maze.top - extent.top);
    if (!profile.keel.empty()) keel_ = lay(profile.keel, &Depths::end, maze.bottom - extent.bottom);
}

std::pair<double, double> Landform::heights_under(const Box& box) const {
    std::pair<double, double> heights = std::minmax({top_at(box.left), top_at(box.right)});
    for (auto at = std::ranges::upper_bound(crest_, box.left, {}, &Point::x);
         at != crest_.end() && at->x < box.right; ++at)
        heights = {std::min(heights.first, at->y), std::max(heights.second, at->y)};
    return heights;
}

bool Landform::holds(const Box& box, double depth) const {
    return extent_.contains(box) && box.top >= lowest_under(box) + depth &&
           box.bottom <= std::min(height_at(keel_, box.left), height_at(keel_, box.right));
}

bool Landform::misses(const Box& box) const {
    return !extent_.overlaps(box) || box.bottom < highest_under(box) ||
           box.top > std::max(height_at(keel_, box.left), height_at(keel_, box.right));
}

Polyline Landform::surface(double pitch) const {
    return spaced_along(crest_, pitch);
}

Polyline Landform::shore(double pitch) const {
    Polyline round;
    for (const Polyline& side :
         {crest_, Polyline{crest_.back(), keel_.back()}, Polyline(keel_.rbegin(), keel_.rend()),
          Polyline{keel_.front(), crest_.front()}}) {
        const Polyline points = spaced_along(side, pitch);
        round.insert(round.end(), points.begin(), points.end() - 1);
    }
    return round;
}

}  // namespace mazepress
