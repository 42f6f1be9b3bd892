#pragma once

#include "compiler/kinds/puzzles.hpp"

namespace mazepress {

/// A kind of puzzle whose way is found by reading its cells.
class TextKind : public RuledKind {
public:
    /// Nobody could read the text of more.
    static constexpr std::size_t most_cells = 1600;

    TextKind(Description description, Leeway leeway) : RuledKind(std::move(description), for_text(leeway)) {}

    Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const final {
        Puzzle puzzle{Maze(grid), choose_gates(*grid, recipe.entrance, lots.random)};
        puzzle.route = open_way(puzzle.maze, puzzle.gates, lots.random);
        for (const Gate& gate : puzzle.all_gates()) {
            if (gate.gap) puzzle.maze.open(*gate.gap);
        }
        return puzzle;
    }
    std::vector<CellId> solve(const Puzzle& puzzle) const final { return puzzle.route; }

private:
    /// Opens the passages, and returns the one route through them, or nothing if the grid has no room for it.
    virtual std::vector<CellId> open_way(Maze& maze, const Gates& gates, Random& random) const = 0;

    static Leeway for_text(Leeway leeway) {
        leeway.takes_story_outlines = false;
        leeway.is_sized_by_age = false;
        leeway.most_cells = most_cells;
        return leeway;
    }
};

}  // namespace mazepress
