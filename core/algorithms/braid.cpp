#include "core/algorithms/algorithms.hpp"

namespace mazepress {

void braid(Maze& maze, Share share, Random& random, std::span<const std::uint32_t> progress) {
    if (!share) return;
    const Grid& grid = maze.grid();
    std::vector<CellId> dead_ends;
    for (CellId cell = 0; cell < grid.size(); ++cell) {
        if (maze.exits(cell) == 1) dead_ends.push_back(cell);
    }
    random.shuffle(dead_ends);

    const std::size_t wanted = share.of(dead_ends.size());
    std::size_t gone = 0;
    std::vector<Link> walls;
    for (const CellId cell : dead_ends) {
        if (gone >= wanted) break;
        if (maze.exits(cell) != 1) continue;
        walls.clear();
        for (const Link link : grid.neighbours(cell)) {
            if (maze.is_wall(link.edge)) walls.push_back(link);
        }
        if (walls.empty()) continue;
        if (!progress.empty()) {
            const auto saving = [&](Link wall) {
                return std::abs(std::int64_t{progress[wall.cell]} - progress[cell]);
            };
            const std::int64_t least = saving(std::ranges::min(walls, {}, saving));
            std::erase_if(walls, [&](Link wall) { return saving(wall) > least; });
        }
        const Link wall = random.pick(walls);
        gone += maze.exits(wall.cell) == 1 ? 2U : 1U;
        maze.open(wall.edge);
    }
}

}  // namespace mazepress
