#include "core/art/walk.hpp"

#include <utility>

#include "core/geometry/path.hpp"

namespace mazepress {
namespace {

/// A straight piece of the walk, which ends at `to`.
struct Pace {
    Point to;
    bool is_doubled;
    bool is_under = false;
};

std::vector<Pace> paces_of(const Puzzle& puzzle, const Artwork& art) {
    const Maze& maze = puzzle.maze;
    const Grid& grid = maze.grid();
    const std::vector<CellId>& route = puzzle.route;
    std::vector<std::uint8_t> crossings(grid.edges.size());
    for (std::size_t step = 1; step < route.size(); ++step) {
        const EdgeId out = maze.edge_towards(route[step - 1], route[step]);
        const EdgeId in = maze.edge_towards(route[step], route[step - 1]);
        ++crossings[out];
        if (in != out) ++crossings[in];
    }
    std::vector<Pace> paces;
    if (art.start.gap) paces.push_back({art.start.gap->middle, false});
    paces.push_back({art.start.marker, false});
    for (std::size_t step = 1; step < route.size(); ++step) {
        const EdgeId out = maze.edge_towards(route[step - 1], route[step]);
        const EdgeId in = maze.edge_towards(route[step], route[step - 1]);
        const bool is_doubled = crossings[out] > 1;
        paces.push_back({grid.edges[out].course.middle(), is_doubled});
        if (in != out) paces.push_back({grid.edges[in].course.middle(), is_doubled, true});
        paces.push_back({grid.centres[route[step]], is_doubled});
    }
    paces.push_back({art.finish.gap.value().middle, false});
    return paces;
}

/// How far to move the corner between two paces, so that each doubled one keeps `aside` to its right.
Point shift_at(Point in, bool in_is_doubled, Point out, bool out_is_doubled, double aside) {
    const Point right_in{-in.y, in.x};
    const Point right_out{-out.y, out.x};
    if (in_is_doubled && out_is_doubled)
        return (right_in + right_out) * (aside / std::max(0.5, 1 + dot(in, out)));
    // Where a detour leaves the route or joins it, the corner slides along the single line.
    const double sine = cross(in, out);
    if (in_is_doubled) return std::abs(sine) > 0.5 ? out * (aside / sine) : right_in * aside;
    if (out_is_doubled) return std::abs(sine) > 0.5 ? in * (-aside / sine) : right_out * aside;
    return {};
}

/// 1 if a detour must keep to the right so as not to cross itself, or -1 if to the left. The route comes `in`
/// to its fork, and after it goes `out`.
double side_for(Point in, Point detour, Point out) {
    const auto turn_to = [&](Point way) { return std::fmod(turns_of(way) - turns_of(detour) + 1, 1); };
    return turn_to(in * -1) < turn_to(out) ? 1 : -1;
}

}  // namespace

void draw_walk(const Puzzle& puzzle, Artwork& art) {
    const double apart = 0.19 * (puzzle.maze.grid().tracery ? std::min(art.corridor, 0.75) : art.corridor);
    const std::vector<Pace> paces = paces_of(puzzle, art);
    Path route;
    Path underpasses;
    Point pen = paces.front().to;
    route.move_to(pen);
    double aside = apart;
    for (std::size_t at = 1; at + 1 < paces.size(); ++at) {
        const Pace& pace = paces[at];
        const Point in = unit(pace.to - paces[at - 1].to);
        const Point out = unit(paces[at + 1].to - pace.to);
        if (!pace.is_doubled && paces[at + 1].is_doubled) {
            const auto onward = std::ranges::find(std::span(paces).subspan(at + 1), false, &Pace::is_doubled);
            aside = apart * side_for(in, out, onward->to - pace.to);
        }
        const bool turns_back = paces[at + 1].to == paces[at - 1].to;
        const Point shift = turns_back ? Point{-in.y, in.x} * aside
                                       : shift_at(in, pace.is_doubled, out, paces[at + 1].is_doubled, aside);
        const Point from = std::exchange(pen, pace.to + shift);
        if (pace.is_under) {
            add_polyline(underpasses, {from, pen});
            route.move_to(pen);
        } else {
            route.extend_to(pen);
        }
        if (turns_back) route.line_to(pen = pace.to - shift);
    }
    route.extend_to(paces.back().to);
    art.route = kept(std::move(route));
    art.underpasses = kept(std::move(underpasses));
    art.route_boldness = 0.6;
}

}  // namespace mazepress
