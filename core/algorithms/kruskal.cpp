#include "core/algorithms/algorithms.hpp"
#include "core/grid/disjoint_sets.hpp"

namespace mazepress {
namespace {

/// Opens the walls in random order, except those whose cells are already connected.
void carve_kruskal(Maze& maze, Random& random) {
    struct Wall {
        CellId from;
        Link to;
    };
    const Grid& grid = maze.grid();
    std::vector<Wall> walls;
    walls.reserve(grid.edges.size());
    for (CellId cell = 0; cell < grid.size(); ++cell) {
        for (const Link link : grid.neighbours(cell)) {
            if (link.cell > cell) walls.push_back({cell, link});
        }
    }
    random.shuffle(walls);
    DisjointSets sets(grid.size());
    for (const Wall& wall : walls) {
        if (sets.join(wall.from, wall.to.cell)) maze.open(wall.to.edge);
    }
}

}  // namespace

const Algorithm kruskal{"kruskal", carve_kruskal};

}  // namespace mazepress
