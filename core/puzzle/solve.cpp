#include "core/puzzle/solve.hpp"

namespace mazepress {

Flood flood(const Maze& maze, CellId source, CellId goal) {
    const CellId cells = maze.grid().size();
    Flood result{std::vector<std::uint32_t>(cells), std::vector<CellId>(cells, outside)};
    std::vector<CellId> queue(cells + 1, source);
    std::size_t queued = 1;
    result.previous[source] = source;
    for (std::size_t next = 0; next < queued && queue[next] != goal; ++next) {
        const CellId cell = queue[next];
        // Without a branch, which would be mispredicted half the time.
        const std::size_t first_new = queued;
        maze.for_each_exit(cell, [&](Link link) {
            queue[queued] = link.cell;
            queued += static_cast<std::size_t>(result.previous[link.cell] == outside);
        });
        for (std::size_t at = first_new; at < queued; ++at) {
            result.previous[queue[at]] = cell;
            result.distance[queue[at]] = result.distance[cell] + 1;
        }
    }
    return result;
}

std::vector<CellId> solve(const Maze& maze, CellId start, CellId finish) {
    const Flood search = flood(maze, start, finish);
    std::vector<CellId> route(search.distance[finish] + 1, finish);
    for (std::size_t step = route.size() - 1; step > 0; --step) {
        route[step - 1] = search.previous[route[step]];
    }
    return route;
}

Bearings bearings_from(const Maze& maze, const std::vector<CellId>& route) {
    const CellId cells = maze.grid().size();
    Bearings bearings{std::vector<std::uint32_t>(cells, outside), std::vector<std::uint32_t>(cells)};
    std::vector<CellId> queue = route;
    for (std::uint32_t step = 0; step < route.size(); ++step) bearings.step[route[step]] = step;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CellId cell = queue[next];
        maze.for_each_exit(cell, [&](Link link) {
            if (bearings.step[link.cell] != outside) return;
            bearings.step[link.cell] = bearings.step[cell];
            bearings.depth[link.cell] = bearings.depth[cell] + 1;
            queue.push_back(link.cell);
        });
    }
    return bearings;
}

}  // namespace mazepress
