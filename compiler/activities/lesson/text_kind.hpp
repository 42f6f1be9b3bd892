#pragma once

#include <fmt/format.h>

#include "compiler/activities/puzzles.hpp"
#include "compiler/foundation/unicode/unicode.hpp"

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

    Marking mark(const Puzzle& solved, const std::string& seed, const std::string& language) const final {
        constexpr int most_deals = 40;
        Random random(to_utf16(fmt::format("{}/{}", seed, describe().name)));
        Marking marking = deal(solved, language, random);
        for (int deals = 1; marking.is_rude && deals < most_deals; ++deals)
            marking = deal(solved, language, random);
        return marking;
    }

private:
    /// Fills the cells, through keep_polite(). It is asked again while the result is rude.
    virtual Marking deal(const Puzzle& solved, const std::string& language, Random& random) const = 0;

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
