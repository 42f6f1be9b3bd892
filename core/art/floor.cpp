#include "core/art/floor.hpp"

#include <functional>
#include <iterator>

namespace mazepress {
namespace {

/// No wall of a cell is further than this from its centre.
constexpr double longest_sight = 2;
/// A mat's edge is found to within this much of a cell.
constexpr double mat_tolerance = 0.003;

/// How far one can go from `from` along the unit vector `way`, before a wall, or `stretch` times as far as
/// one of the openings. `room` is the floor's room at `from`.
double sight(const Floor& floor, Point from, double room, Point way, const std::vector<Segment>& openings,
             double stretch) {
    // A wall that is rounded off stops short of the end of an opening, so each opening is drawn out.
    constexpr double drawn_out = 0.3;
    constexpr double room_for_text = 0.44;  // An opening that bends can have its span nearer than this.
    double limit = longest_sight;
    for (const Segment& opening : openings) {
        const Point along = opening.to - opening.from;
        const double distance = cross(opening.from - from, along) / cross(way, along);
        if (distance > 0 && distance < longest_sight &&
            squared_distance(opening, from + way * distance) < drawn_out * drawn_out)
            limit = std::min(limit, std::max(room_for_text, stretch * distance));
    }
    double gone = room;
    while (room > mat_tolerance && gone < limit) {
        room = floor.room_at(from + way * gone);
        gone += room;
    }
    return std::clamp(gone, 0.0, limit);
}

}  // namespace

Floor::Floor(const Artwork& art, const Pens& pens) {
    const auto add = [](std::vector<Line>& lines, const SharedPath& path, double margin, double aside = 0) {
        if (!path) return;
        for (const Polyline& points : flatten(*path)) {
            for (std::size_t at = 1; at < points.size(); ++at) {
                const Point run = points[at] - points[at - 1];
                const Point shift = aside == 0 ? Point{} : unit({-run.y, run.x}) * aside;
                lines.push_back({{points[at - 1] + shift, points[at] + shift}, margin});
            }
        }
    };
    const double margin = pens.wall / 2 + pens.gap;
    add(walls_, art.walls, margin);
    if (!art.roads) {
        add(walls_, art.curve, pens.curve / 2 + pens.gap);
        return;
    }
    const double half = art.corridor / 2;
    for (const SharedPath& path : {art.roads->network, art.roads->mouths.kerbs})
        add(roads_, path, half - margin);
    for (const double aside : {-half, half}) add(walls_, art.roads->bridges.kerbs, margin, aside);
}

Floor Floor::around(Point at, double reach) const {
    const auto is_near = [&](const Line& line) { return line.may_be_within(reach, at); };
    Floor part;
    std::ranges::copy_if(walls_, std::back_inserter(part.walls_), is_near);
    std::ranges::copy_if(roads_, std::back_inserter(part.roads_), is_near);
    // With the nearest roads first, most of the others need never be measured.
    std::ranges::sort(part.roads_, {}, [&](const Line& road) { return squared_distance(road, at); });
    return part;
}

double Floor::room_at(Point at) const {
    double room = roads_.empty() ? longest_sight : -longest_sight;
    for (const Line& road : roads_) {
        if (road.may_be_within(-room, at))
            room = std::max(room, road.margin - std::sqrt(squared_distance(road, at)));
    }
    for (const Line& wall : walls_) {
        if (wall.may_be_within(room, at))
            room = std::min(room, std::sqrt(squared_distance(wall, at)) - wall.margin);
    }
    return room;
}

bool Floor::holds(Point at) const {
    const auto is_within = [&](const Line& line) {
        return line.may_be_within(0, at) && line.margin > 0 &&
               squared_distance(line, at) < line.margin * line.margin;
    };
    return (roads_.empty() || std::ranges::any_of(roads_, is_within)) &&
           std::ranges::none_of(walls_, is_within);
}

Polyline Floor::mat(Point at, const std::vector<Segment>& openings) const {
    constexpr int even_looks = 12;
    constexpr int most_halvings = 6;
    std::vector<Point> ways;
    for (int look = 0; look < even_looks; ++look) ways.push_back(direction(1.0 * look / even_looks));
    for (const auto& [one, other] : openings) ways.insert(ways.end(), {unit(one - at), unit(other - at)});
    // This puts them clockwise without turns_of(), whose last bits vary by platform.
    std::ranges::stable_sort(ways, {}, [](Point way) { return way.y < 0 ? way.x : 2 - way.x; });
    ways.erase(std::ranges::unique(ways).begin(), ways.end());

    const Floor part = around(at, longest_sight);
    // Roads can be wider than the openings, and then they meet each other a little outside the cell.
    const double stretch = roads_.empty() ? 1 : 1.2;
    const double room = part.room_at(at);
    const auto seen = [&](Point way) { return at + way * sight(part, at, room, way, openings, stretch); };
    Polyline edge{seen(ways.front())};
    // It looks between two ways until what it sees there lies on the line between their ends.
    const std::function<void(Point, Point, Point, int)> extend = [&](Point one, Point other, Point end,
                                                                     int halvings) {
        const Point way = unit(one + other);
        const Point middle = seen(way);
        if (halvings == most_halvings ||
            squared_distance({edge.back(), end}, middle) < mat_tolerance * mat_tolerance)
            return edge.push_back(end);
        extend(one, way, middle, halvings + 1);
        extend(way, other, end, halvings + 1);
    };
    ways.push_back(ways.front());
    for (std::size_t next = 1; next < ways.size(); ++next)
        extend(ways[next - 1], ways[next], seen(ways[next]), 0);
    return edge;
}

std::vector<Segment> openings_of(const Maze& maze, CellId cell) {
    std::vector<Segment> openings;
    maze.for_each_exit(cell, [&](Link link) {
        const Course& course = maze.grid().edges[link.edge].course;
        openings.push_back({course.from, course.to});
    });
    return openings;
}

}  // namespace mazepress
