#include "core/geometry/polyline.hpp"

namespace mazepress {

std::vector<Polyline> flatten(const Path& path) {
    constexpr int pieces_per_curve = 16;
    std::vector<Polyline> lines;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (verb == Path::Verb::move) lines.emplace_back();
        if (verb != Path::Verb::curve) return lines.back().push_back(points[0]);
        const Point from = lines.back().back();
        for (int piece = 1; piece <= pieces_per_curve; ++piece) {
            const double t = 1.0 * piece / pieces_per_curve;
            const double s = 1 - t;
            lines.back().push_back(from * (s * s * s) + points[0] * (3 * s * s * t) +
                                   points[1] * (3 * s * t * t) + points[2] * (t * t * t));
        }
    });
    return lines;
}

void add_polyline(Path& path, const Polyline& points) {
    path.move_to(points.front());
    for (const Point next : std::span(points).subspan(1)) path.line_to(next);
}

void bend_to(Path& path, Point from, Point corner, Point to) {
    path.curve_to(from + (corner - from) * (2.0 / 3), to + (corner - to) * (2.0 / 3), to);
}

double area_of(const Polyline& points) {
    double twice = 0;
    for (std::size_t at = 2; at < points.size(); ++at)
        twice += cross(points[at - 1] - points[0], points[at] - points[0]);
    return twice / 2;
}

Point nearest_on(const Segment& segment, Point at) {
    const Point run = segment.to - segment.from;
    const double along = dot(at - segment.from, run);
    if (along <= 0) return segment.from;
    return along >= dot(run, run) ? segment.to : segment.from + run * (along / dot(run, run));
}

double squared_distance(const Segment& segment, Point at) {
    const Point away = at - nearest_on(segment, at);
    return dot(away, away);
}

double squared_distance(const Segment& one, const Segment& other) {
    const auto parts = [](const Segment& line, const Segment& ends) {
        return cross(line.to - line.from, ends.from - line.from) *
                   cross(line.to - line.from, ends.to - line.from) <
               0;
    };
    if (parts(one, other) && parts(other, one)) return 0;
    return std::min({squared_distance(one, other.from), squared_distance(one, other.to),
                     squared_distance(other, one.from), squared_distance(other, one.to)});
}

}  // namespace mazepress
