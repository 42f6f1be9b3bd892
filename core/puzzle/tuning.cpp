#include <ranges>

#include "core/puzzle/difficulty.hpp"

namespace mazepress {
namespace {

constexpr Level widest_miss = 30;
constexpr int most_rounds = 40;
constexpr int draws_for_a_graft = 60;

/// For each cell of a false branch, the cell on the route or a loop from which that branch leaves.
std::vector<CellId> roots_of(const Pruning& pruned, CellId cells) {
    std::vector<CellId> roots(cells, outside);
    for (const CellId cell : std::views::reverse(pruned.cut_cells())) {
        const CellId parent = pruned.parent_of(cell);
        roots[cell] = pruned.is_cut(parent) ? roots[parent] : parent;
    }
    return roots;
}

/// Parts a cell from its parent, and opens its wall to another branch. Each branch is touched once at most,
/// so that no two grafts can make a ring.
void graft(Maze& maze, const Pruning& pruned, int grafts, Random& random) {
    const Grid& grid = maze.grid();
    const std::vector<CellId> roots = roots_of(pruned, grid.size());
    std::vector<CellId> touched;
    const auto is_free = [&](CellId cell) {
        return roots[cell] != outside && std::ranges::count(touched, roots[cell]) == 0 &&
               !maze.is_bridge(cell);
    };
    for (int draws = grafts * draws_for_a_graft; draws > 0 && grafts > 0; --draws) {
        const CellId cell = random.below(grid.size());
        const Link wall = random.pick(grid.neighbours(cell));
        if (roots[cell] == roots[wall.cell] || !maze.is_wall(wall.edge) || !is_free(cell) ||
            !is_free(wall.cell))
            continue;
        // A lone cell would change too little, and a branch keeps its first two cells.
        const CellId parent = pruned.parent_of(cell);
        if (maze.exits(cell) == 1 || !is_free(parent) || !pruned.is_cut(pruned.parent_of(parent))) continue;
        maze.close(maze.edge_towards(cell, parent));
        maze.open(wall.edge);
        touched.insert(touched.end(), {roots[cell], roots[wall.cell]});
        --grafts;
    }
}

}  // namespace

void tune(Puzzle& puzzle, Level level, Random& random) {
    Level miss = std::abs(difficulty(puzzle) - level);
    std::optional<Pruning> pruned;
    for (int round = 0; round < most_rounds && miss > 0 && miss <= widest_miss; ++round) {
        if (!pruned) pruned.emplace(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
        Puzzle changed = puzzle;
        graft(changed.maze, *pruned, 1 + miss / 2, random);
        if (const Level new_miss = std::abs(difficulty(changed) - level); new_miss < miss) {
            miss = new_miss;
            puzzle = std::move(changed);
            pruned.reset();
        }
    }
}

}  // namespace mazepress
