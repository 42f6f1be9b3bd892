#include "compiler/activities/keys/drawing.hpp"

#include <utility>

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
Point shift_at(const Pace& before, Point in, const Pace& after, Point out, double aside) {
    const Point right_in{-in.y, in.x};
    const Point right_out{-out.y, out.x};
    if (before.is_doubled && after.is_doubled)
        return (right_in + right_out) * (aside / std::max(0.5, 1 + dot(in, out)));
    // Where a detour leaves the route or joins it, the corner slides along the single line.
    const double sine = cross(in, out);
    if (before.is_doubled) return std::abs(sine) > 0.5 ? out * (aside / sine) : right_in * aside;
    if (after.is_doubled) return std::abs(sine) > 0.5 ? in * (-aside / sine) : right_out * aside;
    return {};
}

/// 1 if a detour must keep to the right so as not to cross itself, or -1 if to the left. The route comes `in`
/// to its fork, and after it goes `out`.
double side_for(Point in, Point detour, Point out) {
    const auto turn_to = [&](Point way) { return std::fmod(turns_of(way) - turns_of(detour) + 1, 1); };
    return turn_to(in * -1) < turn_to(out) ? 1 : -1;
}

}  // namespace

Token key_token(const Maze& maze, CellId cell, Emblem emblem) {
    const Point at = maze.grid().centres[cell];
    const Segment way_out = openings_of(maze, cell).at(0);
    const Point up = unit(at - midpoint(way_out.from, way_out.to));
    // The bow is turned back by as much as the key is turned, so that it stands as it does on the door.
    Token key{.ink = path_of(emblem).transformed(Transform{{-up.y, -up.x}, {up.x, -up.y}}),
              .largest = 0.33,
              .play = {0.3, 0.4},
              .at = at,
              .up = up,
              .emblem = emblem_width,
              .family = static_cast<std::size_t>(emblem)};
    for (const Box& part : {Box{-0.16, 0, 0.16, 2.3}, Box{0, 1.4, 0.62, 1.7}, Box{0, 2, 0.62, 2.3}})
        add_polyline(key.ink, corners_of(part));
    return key;
}

Token door_token(const Maze& maze, CellId cell, Emblem emblem) {
    constexpr double emblem_scale = 0.79;
    Token door{.ink = {},
               .largest = 0.45,
               .play = {0.3, 0.3},
               .at = maze.grid().centres[cell],
               .emblem = emblem_scale * emblem_width,
               .barred = openings_of(maze, cell),
               .family = static_cast<std::size_t>(emblem)};
    // Among rings it leans to stand square with its cell, where it has the most room.
    if (maze.grid().polar) door.up = direction(std::remainder(turns_of(door.at), 0.25));
    add_polyline(door.ink, {{0.86, 0}, {0.86, 0.88}, {-0.86, 0.88}, {-0.86, 0}});
    door.ink.curve_to({-0.86, -1.25}, {0.86, -1.25}, {0.86, 0});
    door.cutout.append(path_of(emblem), {{}, emblem_scale});
    return door;
}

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
        const Point shift =
            turns_back ? Point{-in.y, in.x} * aside : shift_at(pace, in, paces[at + 1], out, aside);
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
