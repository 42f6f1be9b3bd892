#include "core/algorithms/algorithms.hpp"

namespace mazepress {
namespace {

void carve_backtracker(Maze& maze, Random& random) {
    const Grid& grid = maze.grid();
    std::vector<std::uint8_t> visited(grid.size());
    std::vector<CellId> forks(grid.size());  // Only a cell that had a choice is worth coming back to.
    std::size_t fork_count = 0;
    std::array<Link, most_neighbours> unvisited{};
    for (CellId cell = random.below(grid.size());;) {
        visited[cell] = 1;
        std::size_t count = 0;
        for (const Link link : grid.neighbours(cell)) {
            // This avoids a branch, which would be mispredicted half the time.
            unvisited[count] = link;
            count += 1U - visited[link.cell];
        }
        if (count > 0) {
            forks[fork_count] = cell;
            fork_count += static_cast<std::size_t>(count > 1);
            const Link next = unvisited[random.below(count)];
            maze.open(cell, next);
            cell = next.cell;
        } else if (fork_count > 0) {
            cell = forks[--fork_count];
        } else {
            return;
        }
    }
}

}  // namespace

const Algorithm backtracker{"backtracker", carve_backtracker};

}  // namespace mazepress
