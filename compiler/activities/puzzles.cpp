#include "compiler/activities/puzzles.hpp"

#include "core/design/terrain.hpp"

namespace mazepress {

int RuledKind::how_many(const Grid& grid, const Lots& lots, int cells_across, int most) {
    return std::clamp(whole_root(grid.size()) * (50 + lots.twist) / (50 * cells_across), 1, most);
}

Puzzle RuledKind::furnished(const std::shared_ptr<const Grid>& grid, const Recipe& recipe, Lots& lots,
                            const std::function<bool(Puzzle&)>& furnish) {
    constexpr int most_tries = 6;
    for (int tried = 1;; ++tried) {
        Puzzle puzzle = carve_puzzle(grid, recipe, lots);
        puzzle.route = mazepress::solve(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
        if (furnish(puzzle)) return puzzle;
        puzzle.pieces.clear();
        if (tried == most_tries) return puzzle;
    }
}

std::span<const Kind> all_puzzles() {
    static const std::array kinds{plain_maze(),     checkpoints_puzzle(), keys_puzzle(),
                                  one_way_puzzle(), which_way_puzzle(),   path_puzzle()};
    return kinds;
}

}  // namespace mazepress
