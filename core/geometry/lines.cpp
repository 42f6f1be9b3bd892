#include "core/geometry/lines.hpp"

#include <tuple>
#include <utility>

namespace mazepress {

double length_of(const Polyline& line) {
    double total = 0;
    for (std::size_t at = 1; at < line.size(); ++at) total += length(line[at] - line[at - 1]);
    return total;
}

Box bounds_of(const Polyline& points) {
    Box box = Box::spanning(points.front(), points.front());
    for (const Point at : points) box = box.joined({at.x, at.y, at.x, at.y});
    return box;
}

double area_within(const std::vector<Polyline>& loops) {
    double area = 0;
    for (const Polyline& loop : loops) area += area_of(loop);
    return area;
}

void add_cover(const Polyline& line, std::vector<Box>& boxes) {
    constexpr double thickest = 0.12;
    boxes.push_back(Box::spanning(line.front(), line.front()));
    for (std::size_t at = 1; at < line.size(); ++at) {
        const Point from = line[at - 1];
        const Point run = line[at] - from;
        const int parts = 1 + static_cast<int>(std::min(std::abs(run.x), std::abs(run.y)) / thickest);
        for (int part = 0; part < parts; ++part) {
            const Box box =
                Box::spanning(from + run * (1.0 * part / parts), from + run * ((part + 1.0) / parts));
            const Box both = boxes.back().joined(box);
            if (std::min(both.width(), both.height()) > thickest) {
                boxes.push_back(box);
            } else {
                boxes.back() = both;
            }
        }
    }
}

Box bounds_of(const std::vector<Polyline>& lines) {
    Box box = bounds_of(lines.front());
    for (const Polyline& line : lines) box = box.joined(bounds_of(line));
    return box;
}

bool encloses(const Polyline& polygon, Point at) {
    bool is_inside = false;
    Point from = polygon.back();
    for (const Point to : polygon) {
        if ((from.y <= at.y) != (to.y <= at.y))
            is_inside ^= (cross(to - from, at - from) > 0) == (to.y > from.y);
        from = to;
    }
    return is_inside;
}

Polyline resampled(const Polyline& line, double step) {
    const double total = length_of(line);
    const double pieces = std::max(1.0, std::floor(total / step + 0.5));
    Polyline points{line.front()};
    double behind = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const Point run = line[at] - line[at - 1];
        const double here = length(run);
        while (static_cast<double>(points.size()) < pieces) {
            const double along = total * static_cast<double>(points.size()) / pieces - behind;
            if (along >= here) break;
            points.push_back(line[at - 1] + run * (along / here));
        }
        behind += here;
    }
    points.push_back(line.back());
    return points;
}

Polyline subdivided(const Polyline& line, double longest) {
    Polyline points{line.front()};
    for (std::size_t at = 1; at < line.size(); ++at) {
        const Point run = line[at] - line[at - 1];
        const int pieces = static_cast<int>(std::ceil(length(run) / longest));
        for (int piece = 1; piece < pieces; ++piece)
            points.push_back(line[at - 1] + run * (1.0 * piece / pieces));
        points.push_back(line[at]);
    }
    return points;
}

Polyline simplified(const Polyline& line, double slack) {
    Polyline kept;
    std::vector<std::pair<std::size_t, std::size_t>> spans{{0, line.size() - 1}};
    while (!spans.empty()) {
        const auto [first, last] = spans.back();
        spans.pop_back();
        std::size_t farthest = first;
        double most = slack * slack;
        for (std::size_t at = first + 1; at < last; ++at) {
            const double distance = squared_distance({line[first], line[last]}, line[at]);
            if (distance > most) std::tie(most, farthest) = std::pair(distance, at);
        }
        if (farthest == first) {
            kept.push_back(line[first]);
        } else {
            spans.insert(spans.end(), {{farthest, last}, {first, farthest}});
        }
    }
    kept.push_back(line.back());
    return kept;
}

std::array<Point, 4> round_corner(Point before, Point corner, Point after, double depth) {
    const Point back = before - corner;
    const Point on = after - corner;
    const double most = 4 * depth / std::max(1e-6, length(unit(back) + unit(on)));
    const auto cut = [&](Point run) { return run * std::min(0.45, most / length(run)); };
    const auto at = [&](double t) { return corner + cut(back) * ((1 - t) * (1 - t)) + cut(on) * (t * t); };
    return {at(0), at(1.0 / 3), at(2.0 / 3), at(1)};
}

}  // namespace mazepress
