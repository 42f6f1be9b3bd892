#include "core/puzzle/loops.hpp"

#include "core/puzzle/solve.hpp"

namespace mazepress {
namespace {

struct Breach {
    EdgeId wall;
    bool is_short_cut;
};

/// The walls worth opening, by the stretch of the route at which their loops would start or end.
std::vector<std::vector<Breach>> breaches_by_stretch(const Maze& maze, const std::vector<CellId>& route,
                                                     std::size_t stretches) {
    const Grid& grid = maze.grid();
    const Bearings bearings = bearings_from(maze, route);
    const std::size_t least_span = std::max<std::size_t>(2, route.size() / 12);
    const std::size_t most_span = std::max<std::size_t>(6, route.size() * 2 / 3);
    std::vector<std::vector<Breach>> breaches(stretches);
    for (EdgeId wall = 0; wall < grid.edges.size(); ++wall) {
        const Edge& edge = grid.edges[wall];
        if (edge.second == outside || !maze.is_wall(wall)) continue;
        const auto [early, late] = std::minmax(bearings.step[edge.first], bearings.step[edge.second]);
        const std::size_t span = late - early;
        const std::size_t way_round = bearings.depth[edge.first] + bearings.depth[edge.second] + 1;
        // A loop of four cells has no wall inside it, and looks like a room.
        if (span < least_span || span > most_span || span + way_round < 6 || late + 1 == route.size())
            continue;
        for (const std::size_t step : {early, late})
            breaches[step * stretches / route.size()].push_back({wall, way_round < span});
    }
    return breaches;
}

}  // namespace

int open_loops(Maze& maze, const std::vector<CellId>& route, int count, Random& random) {
    const Grid& grid = maze.grid();
    // Two openings side by side would make such a room too.
    std::vector<bool> is_near_one(grid.size());
    int opened = 0;
    for (std::vector<Breach>& breaches : breaches_by_stretch(maze, route, static_cast<std::size_t>(count))) {
        std::erase_if(breaches, [&](const Breach& one) {
            return is_near_one[grid.edges[one.wall].first] || is_near_one[grid.edges[one.wall].second];
        });
        if (opened % 2 == 0 && std::ranges::any_of(breaches, &Breach::is_short_cut))
            std::erase_if(breaches, [](const Breach& one) { return !one.is_short_cut; });
        if (breaches.empty()) continue;
        const EdgeId wall = random.pick(breaches).wall;
        maze.open(wall);
        ++opened;
        for (const CellId cell : {grid.edges[wall].first, grid.edges[wall].second}) {
            is_near_one[cell] = true;
            maze.for_each_exit(cell, [&](Link link) { is_near_one[link.cell] = true; });
        }
    }
    return opened;
}

int count_loops(const Puzzle& puzzle) {
    const Figures figures = measure(puzzle);
    return static_cast<int>(figures.passages + 1 - figures.cells);
}

}  // namespace mazepress
