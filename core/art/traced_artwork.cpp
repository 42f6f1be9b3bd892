#include <utility>

#include "core/art/parts.hpp"
#include "core/grid/tracery.hpp"

namespace mazepress {
namespace {

/// Runs of the standing walls with one kind of line, each from one free end or meeting of walls to the next.
std::vector<Polyline> runs_of_walls(const Maze& maze, Tracery::Line line) {
    const Tracery& tracery = *maze.grid().tracery;
    struct Node {
        int walls = 0;
        std::size_t sum = 0;  ///< Of its walls' numbers. Where two meet, either gives the other.
    };
    std::vector<Node> nodes(tracery.nodes.size());
    std::vector<bool> is_due(tracery.walls.size());
    for (std::size_t at = 0; at < tracery.walls.size(); ++at) {
        const Tracery::Wall& wall = tracery.walls[at];
        if (wall.edge && !maze.is_wall(*wall.edge)) continue;
        is_due[at] = wall.line == line;
        for (const std::uint32_t end : wall.ends) nodes[end] = {nodes[end].walls + 1, nodes[end].sum + at};
    }
    std::vector<Polyline> runs;
    const auto follow = [&](std::size_t wall, std::uint32_t node) {
        Polyline& run = runs.emplace_back(1, tracery.nodes[node]);
        for (bool goes_on = true; goes_on && is_due[wall]; wall = nodes[node].sum - wall) {
            is_due[wall] = false;
            node = tracery.walls[wall].ends[0] + tracery.walls[wall].ends[1] - node;
            run.push_back(tracery.nodes[node]);
            goes_on = nodes[node].walls == 2;
        }
    };
    // Closed rings have no end, so they come last.
    for (const bool rings : {false, true}) {
        for (std::size_t at = 0; at < tracery.walls.size(); ++at) {
            for (const std::uint32_t end : tracery.walls[at].ends) {
                if (is_due[at] &&
                    (rings || nodes[end].walls != 2 || tracery.walls[nodes[end].sum - at].line != line))
                    follow(at, end);
            }
        }
    }
    return runs;
}

}  // namespace

Path draw_traced_walls(const Maze& maze) {
    const bool is_round = maze.grid().tracery->joints == Joints::round;
    Path path;
    for (const Polyline& run : runs_of_walls(maze, Tracery::Line::plain)) {
        path.move_to(run.front());
        if (is_round) path.line_to(midpoint(run[0], run[1]));
        for (std::size_t at = 1; at < run.size(); ++at) {
            if (is_round && at + 1 < run.size()) {
                bend_to(path, midpoint(run[at - 1], run[at]), run[at], midpoint(run[at], run[at + 1]));
            } else {
                path.extend_to(run[at]);
            }
        }
    }
    for (const Polyline& run : runs_of_walls(maze, Tracery::Line::flowing)) add_flowing_line(path, run);
    return path;
}

Path draw_curve(const Maze& maze, PassageStyle style) {
    Path path;
    for (const std::vector<Tracery::Stretch>& rim : maze.grid().tracery->rims) {
        bool is_pen_down = false;
        for (const Tracery::Stretch& stretch : rim) {
            if (style == PassageStyle::lines && stretch.door && !maze.is_wall(*stretch.door)) {
                is_pen_down = false;
                continue;
            }
            if (!std::exchange(is_pen_down, true)) path.move_to(stretch.points.front());
            for (const Point next : std::span(stretch.points).subspan(1)) path.extend_to(next);
        }
    }
    if (!maze.grid().flow) return path;
    for (const Polyline& run : runs_of_walls(maze, Tracery::Line::bold)) {
        path.move_to(run.front());
        for (const Point next : std::span(run).subspan(1)) path.extend_to(next);
    }
    return path;
}

}  // namespace mazepress
