#include "core/art/parts.hpp"
#include "core/geometry/lines.hpp"
#include "core/grid/flow.hpp"

namespace mazepress {

namespace {

/// Adds a line whose corners are cut by parabolas. `reach_for` gives how far each may reach from a corner
/// between these two unit vectors.
template <class Reach>
void add_rounded(Path& path, const Polyline& line, Reach reach_for) {
    constexpr double shortest_straight = 0.004;
    path.move_to(line.front());
    Point pen = line.front();
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
        const Point in = line[at] - line[at - 1];
        const Point out = line[at + 1] - line[at];
        const double reach = reach_for(unit(in), unit(out));
        const Point from = line[at] - unit(in) * std::min(reach, length(in) / 2);
        const Point to = line[at] + unit(out) * std::min(reach, length(out) / 2);
        if (length(from - pen) > shortest_straight) path.line_to(from);
        bend_to(path, from, line[at], pen = to);
    }
    path.line_to(line.back());
}

/// The line without the points that are too near a sharp corner for it to be rounded.
Polyline with_room_at_corners(const Polyline& line) {
    constexpr double sharp = 0.7;  // The cosine of the turn.
    constexpr double room = 0.5;
    constexpr double slack = 0.03;
    Polyline kept{line.front()};
    const auto is_sharp = [&](std::size_t at) {
        return at > 0 && at + 1 < line.size() &&
               dot(unit(line[at] - line[at - 1]), unit(line[at + 1] - line[at])) < sharp;
    };
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
        const auto crowds = [&](std::size_t corner) {
            return is_sharp(corner) && length(line[corner] - line[at]) < room;
        };
        if (!(crowds(at - 1) || crowds(at + 1)) ||
            squared_distance({kept.back(), line[at + 1]}, line[at]) > slack * slack)
            kept.push_back(line[at]);
    }
    kept.push_back(line.back());
    return kept;
}

}  // namespace

void add_flowing_line(Path& path, const Polyline& line) {
    constexpr double straight_enough = 0.002;
    add_rounded(path, with_room_at_corners(simplified(line, straight_enough)), [](Point in, Point out) {
        constexpr double least_reach = 0.17;
        constexpr double most_reach = 0.42;
        const double tangent_of_half_the_turn = length(out - in) / std::max(1e-6, length(out + in));
        return std::clamp(flowing_corridor / 2 * tangent_of_half_the_turn, least_reach, most_reach);
    });
}

Path draw_route_with_the_flow(const Puzzle& puzzle) {
    constexpr double straight_enough = 0.02;
    constexpr double reach = 0.3;
    const Grid& grid = puzzle.maze.grid();
    Polyline line;
    const auto pass = [&](EdgeId edge, CellId from) {
        const Flow::Passage& passage = grid.flow->passages[edge];
        const std::size_t near = grid.edges[edge].first == from ? 0 : 1;
        line.insert(line.end(), {passage.porches[near], passage.gate, passage.porches[1 - near]});
    };
    if (puzzle.gates.start.gap) pass(*puzzle.gates.start.gap, outside);
    for (std::size_t step = 0; step < puzzle.route.size(); ++step) {
        const CellId cell = puzzle.route[step];
        line.push_back(grid.centres[cell]);
        pass(step + 1 < puzzle.route.size() ? puzzle.maze.edge_towards(cell, puzzle.route[step + 1])
                                            : puzzle.gates.finish.gap.value(),
             cell);
    }
    Path path;
    add_rounded(path, simplified(line, straight_enough), [](Point, Point) { return reach; });
    return path;
}

}  // namespace mazepress
