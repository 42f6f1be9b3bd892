#include "compiler/activities/kind.hpp"

#include <stdexcept>

#include "compiler/foundation/unicode/unicode.hpp"
#include "core/puzzle/solve.hpp"

namespace mazepress {

Puzzle PuzzleKind::make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const {
    return carve_puzzle(std::move(grid), recipe, lots);
}

std::vector<CellId> PuzzleKind::solve(const Puzzle& puzzle) const {
    return mazepress::solve(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
}

const Description& PuzzleKind::describe() const {
    static const Description nothing;
    return nothing;
}

Problem PuzzleKind::explain_misfit(const Misfit& /*misfit*/) const {
    throw std::logic_error("a kind of puzzle turned a maze down without a reason");
}

Puzzle PuzzleKind::make_solved(std::shared_ptr<const Grid> grid, const Recipe& recipe,
                               const std::string& seed) const {
    Puzzle puzzle = make_to_measure(std::move(grid), recipe, seed);
    if (is_plain()) puzzle.route = solve(puzzle);
    return puzzle;
}

Puzzle PuzzleKind::make_to_measure(std::shared_ptr<const Grid> grid, const Recipe& recipe,
                                   const std::string& seed) const {
    Lots lots = lots_of(to_utf16(seed), recipe);
    Puzzle puzzle = make(std::move(grid), recipe, lots);
    if (!is_plain()) puzzle.route = solve(puzzle);
    return puzzle;
}

bool PuzzleKind::is_plain() const {
    return &yardstick() == plain_maze().get();
}

const Kind& plain_maze() {
    static const Kind plain = std::make_shared<const PuzzleKind>();
    return plain;
}

}  // namespace mazepress
