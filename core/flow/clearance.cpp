#include "core/flow/clearance.hpp"

#include "core/geometry/lines.hpp"

namespace mazepress::flow {

namespace {

Point centroid_of(const Polyline& corners) {
    Point sum;
    double weight = 0;
    for (std::size_t at = 2; at < corners.size(); ++at) {
        const double area = cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
        sum = sum + (corners[0] + corners[at - 1] + corners[at]) * area;
        weight += 3 * area;
    }
    return sum * (1 / weight);
}

}  // namespace

void Clearance::add(const WallPlan& plan, std::span<const Side> sides, std::span<const Side> opening) {
    obstacles_.reserve(obstacles_.size() + 2 * sides.size());
    for (const Side side : sides) {
        if (std::ranges::count(opening, side.wall, &Side::wall) > 0) continue;
        const Segment line = plan.line_of(side);
        const double spread = plan[side.wall].spread();
        obstacles_.push_back({line, Box::spanning(line.from, line.to).grown(spread), spread});
    }
    if (opening.empty()) return;
    // The ink of another room's bold wall reaches into a gap at whose edge it ends.
    for (const Side inward : {opening.front(), opening.back().twin()}) {
        const Point post = plan.at(plan.start_of(inward));
        for (const Side side : plan.sides_from(plan.start_of(inward))) {
            const double spread = plan[side.wall].spread();
            if (side != inward && spread > 0)
                obstacles_.push_back({{post, post}, Box::around(post, {}).grown(spread), spread});
        }
    }
}

double Clearance::room_at(Point at) const {
    double room = std::numeric_limits<double>::infinity();
    for (const Obstacle& obstacle : obstacles_)
        room = std::min(room, std::sqrt(squared_distance(obstacle.line, at)) - obstacle.spread);
    return room;
}

bool Clearance::lets_pass(const Segment& line, double radius) const {
    const Box swept = Box::spanning(line.from, line.to).grown(radius);
    return std::ranges::none_of(obstacles_, [&](const Obstacle& obstacle) {
        const double least = radius + obstacle.spread;
        return swept.overlaps(obstacle.bounds) && squared_distance(obstacle.line, line) < least * least;
    });
}

Point Clearance::roomiest_in(const Polyline& corners) const {
    constexpr double ample = 0.45;
    constexpr double cost_of_straying = 0.04;
    constexpr std::size_t most_starts = 12;
    const Point middle = centroid_of(corners);
    const auto merit = [&](Point at) {
        return encloses(corners, at) ? std::min(ample, room_at(at)) - cost_of_straying * length(at - middle)
                                     : -1;
    };
    Point best = middle;
    double most = merit(middle);
    if (most >= ample) return middle;
    const auto try_at = [&](Point at) {
        if (const double value = merit(at); value > most) std::tie(best, most) = std::pair(at, value);
    };
    for (std::size_t at = 1; at < corners.size() && most < pencil; at += 1 + corners.size() / most_starts)
        try_at(midpoint(corners[at - 1], corners[at]) +
               right_of(unit(corners[at] - corners[at - 1])) * ample);
    for (const double step : {0.16, 0.08, 0.04, 0.02}) {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}})
            try_at(best + way * step);
    }
    return best;
}

std::optional<Point> Clearance::porch_between(Point gate, Point inward, Point centre) const {
    // Roads, keys and questions are placed on the straight line, so that must at least stay in the chamber.
    constexpr double glimpse = 0.05;
    if (lets_pass({gate, centre})) return centre;
    if (!lets_pass({gate, centre}, glimpse)) return std::nullopt;
    for (const double depth : {0.46, 0.38, 0.25, 0.6}) {
        const Point porch = gate + inward * depth;
        if (lets_pass({gate, porch}) && lets_pass({porch, centre})) return porch;
    }
    return std::nullopt;
}

}  // namespace mazepress::flow
