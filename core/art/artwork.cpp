#include "core/art/artwork.hpp"

#include "core/art/parts.hpp"
#include "core/grid/tracery.hpp"

namespace mazepress {
namespace {

bool meet(const Course& one, const Course& next) {
    return one.line == next.line && one.step + 1 == next.step;
}

bool run_straight_on(const Course& one, const Course& next) {
    return std::abs(cross(Point(one.to) - one.from, Point(next.to) - next.from)) < 1e-2;
}

/// Draws the standing walls. Those that meet end to end become one stroke.
Path draw_walls(const Maze& maze) {
    const Grid& grid = maze.grid();
    std::vector<const Course*> walls(grid.edges.size());
    std::size_t count = 0;
    for (const EdgeId edge : grid.drawing_order) {
        walls[count] = &grid.edges[edge].course;
        count += static_cast<std::size_t>(maze.is_wall(edge));
    }
    Path path;
    path.reserve(count);
    for (std::size_t at = 0; at < count;) {
        path.move_to(walls[at]->from);
        double turns = 0;
        for (bool goes_on = true; goes_on; ++at) {
            const Course& wall = *walls[at];
            goes_on = at + 1 < count && meet(wall, *walls[at + 1]);
            if (wall.arc) {
                turns += wall.turns();
            } else if (!goes_on || !run_straight_on(wall, *walls[at + 1])) {
                path.line_to(wall.to);
            }
        }
        if (turns > 0) path.arc_by(turns);
    }
    return path;
}

/// Follows each ring along its middle, and crosses between rings straight through the opening.
void trace_rings(const Puzzle& puzzle, Path& path) {
    const Grid& grid = puzzle.maze.grid();
    double heading = turns_of(grid.centres[puzzle.route.front()]);
    double pending_turns = 0;
    const auto swing_to = [&](CellId cell, Point target) {
        const double turns = turns_of(target);
        if (Point(grid.centres[cell]) != Point{}) pending_turns += std::remainder(turns - heading, 1.0);
        heading = turns;
    };
    for (std::size_t step = 1; step < puzzle.route.size(); ++step) {
        const CellId from = puzzle.route[step - 1];
        const CellId to = puzzle.route[step];
        const Course& crossed =
            grid.edges[std::ranges::find(grid.neighbours(from), to, &Link::cell)->edge].course;
        swing_to(from, crossed.middle());
        if (!crossed.arc) continue;
        path.arc_by(std::exchange(pending_turns, 0));
        path.extend_to(direction(heading) * length(grid.centres[to]));
    }
    swing_to(puzzle.route.back(), grid.centres[puzzle.route.back()]);
    path.arc_by(pending_turns);
}

Path draw_route(const Puzzle& puzzle, const Terminal& start, const Terminal& finish, Path& underpasses) {
    const Grid& grid = puzzle.maze.grid();
    Path path;
    path.reserve(puzzle.route.size() + 2);
    path.move_to(start.gap ? start.gap->middle : start.marker);
    if (start.gap) path.line_to(start.marker);
    if (grid.polar) {
        trace_rings(puzzle, path);
    } else if (puzzle.maze.is_woven()) {
        for (std::size_t step = 1; step < puzzle.route.size(); ++step) {
            trace_woven_step(path, underpasses, grid.centres[puzzle.route[step - 1]],
                             grid.centres[puzzle.route[step]]);
        }
    } else {
        for (const CellId cell : std::span(puzzle.route).subspan(1)) path.extend_to(grid.centres[cell]);
    }
    if (finish.gap) path.extend_to(finish.gap->middle);
    return path;
}

void add_curve(const Maze& maze, Artwork& art) {
    Path curve = draw_curve(maze, art.roads ? PassageStyle::roads : PassageStyle::lines);
    for (Polyline islet : maze.grid().tracery->islets) {
        islet.push_back(islet.front());
        Path dot;
        add_polyline(dot, islet);
        curve.append(dot, {});
        art.bounds = art.bounds.joined(dot.bounds());
        auto cover = std::make_shared<std::vector<Box>>(*art.rim_cover);
        cover->push_back(dot.bounds());
        art.rim_cover = std::move(cover);
    }
    art.curve = kept(std::move(curve));
}

Terminal terminal_at(const Grid& grid, const Gate& gate, const Artwork& art) {
    Terminal terminal{grid.centres[gate.cell], std::nullopt,
                      art.roads ? art.corridor / 2 : art.corridor * grid.clear_radius(gate.cell)};
    if (gate.gap) terminal.gap = Gap{grid.edges[*gate.gap].course.middle(), grid.outward(*gate.gap)};
    return terminal;
}

}  // namespace

SharedPath kept(Path path) {
    path.shrink_to_fit();
    return path.steps() == 0 ? nullptr : std::make_shared<const Path>(std::move(path));
}

std::vector<Gap> mouths_of(const Artwork& art) {
    std::vector<Gap> gaps;
    if (!art.roads) return gaps;
    for (const Terminal& start : art.starts) gaps.push_back(start.gap.value());
    if (art.starts.empty() && art.start.gap) gaps.push_back(*art.start.gap);
    gaps.push_back(art.finish.gap.value());
    return gaps;
}

Box mouth_bounds(const Artwork& art, const Gap& gap) {
    const Point end = gap.middle + gap.outward * art.mouth;
    const Point aside = Point{-gap.outward.y, gap.outward.x} * (art.corridor / 2);
    return Box::spanning(end - aside, end + aside)
        .joined(Box::spanning(gap.middle - aside, gap.middle + aside));
}

Size inked_size(const Artwork& art) {
    double margin = 0;
    for (const Gap& gap : mouths_of(art)) {
        const Box box = mouth_bounds(art, gap);
        margin = std::max({margin, art.bounds.left - box.left, art.bounds.top - box.top,
                           box.right - art.bounds.right, box.bottom - art.bounds.bottom});
    }
    return art.bounds.grown(margin).size();
}

Artwork draw(const Puzzle& puzzle, const ArtOptions& options) {
    const Maze& maze = puzzle.maze;
    const Grid& grid = maze.grid();
    Artwork art{.bounds = grid.bounds, .rim_cover = grid.rim_cover, .woven = maze.is_woven()};
    if (options.style == PassageStyle::roads || (art.woven && grid.tracery)) {
        art.roads = draw_roads(puzzle, options);
        art.corridor = road_width(grid);
        art.mouth = grid.tracery ? mouth_length : 0;
    } else if (art.woven) {
        art.walls = kept(draw_woven_walls(puzzle));
        art.corridor = woven_corridor;
    } else {
        art.walls = kept(grid.tracery ? draw_traced_walls(maze) : draw_walls(maze));
    }
    if (grid.flow) art.flow = {grid.flow->washes, grid.flow->is_picture};
    if (grid.tracery) add_curve(maze, art);
    if (grid.tracery || options.with_areas) add_areas(grid, art);

    art.start = terminal_at(grid, puzzle.gates.start, art);
    art.finish = terminal_at(grid, puzzle.gates.finish, art);
    for (const Gate& gate : puzzle.starts) art.starts.push_back(terminal_at(grid, gate, art));
    Path underpasses;
    if (grid.flow) {
        art.corridor = flowing_corridor;
        art.route = kept(draw_route_with_the_flow(puzzle));
    } else {
        art.route = kept(grid.tracery || art.roads ? draw_route_as_a_road(puzzle, options, underpasses)
                                                   : draw_route(puzzle, art.start, art.finish, underpasses));
    }
    art.underpasses = kept(std::move(underpasses));
    return art;
}

}  // namespace mazepress
