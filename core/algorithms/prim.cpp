#include "core/algorithms/algorithms.hpp"

namespace mazepress {
namespace {

/// Grows the maze from one cell, each time through a random wall on its frontier.
void carve_prim(Maze& maze, Random& random) {
    const Grid& grid = maze.grid();
    std::vector<std::uint8_t> inside(grid.size());
    std::vector<Link> frontier;
    const auto take_in = [&](CellId cell) {
        inside[cell] = 1;
        for (const Link link : grid.neighbours(cell)) {
            if (!inside[link.cell]) frontier.push_back(link);
        }
    };
    take_in(random.below(grid.size()));
    while (!frontier.empty()) {
        const Link wall = std::exchange(frontier[random.below(frontier.size())], frontier.back());
        frontier.pop_back();
        if (inside[wall.cell]) continue;
        maze.open(wall.edge);
        take_in(wall.cell);
    }
}

}  // namespace

const Algorithm prim{"prim", carve_prim};

}  // namespace mazepress
