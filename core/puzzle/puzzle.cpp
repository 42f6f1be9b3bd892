#include "core/puzzle/puzzle.hpp"

#include "core/algorithms/algorithms.hpp"
#include "core/arithmetic/digest.hpp"
#include "core/design/design.hpp"
#include "core/puzzle/difficulty.hpp"
#include "core/puzzle/solve.hpp"

namespace mazepress {
namespace {

Gates carve_at_random(Maze& maze, const Recipe& recipe, Random& random) {
    recipe.algorithm->carve(maze, random);
    // A start on a crossing would seem to be on both roads.
    if (recipe.weave) {
        weave(maze, recipe.weave, recipe.entrance == Entrance::centre ? centre_cell(maze.grid()) : outside,
              random);
    }
    braid(maze, recipe.braid, random);
    return choose_gates(maze, recipe.entrance, random);
}

Gates carve_by_design(Maze& maze, const Recipe& recipe, int twist, Random& random) {
    const Gates gates = choose_gates(maze.grid(), recipe.entrance, random);
    const std::array routes{design(maze, gates.start.cell, gates.finish.cell, twist, random)};
    if (recipe.weave) weave_around(maze, recipe.weave, routes, random);
    if (recipe.braid)
        braid(maze, recipe.braid, random,
              bearings_from(maze, solve(maze, gates.start.cell, gates.finish.cell)).step);
    return gates;
}

}  // namespace

std::vector<Gate> Puzzle::all_gates() const {
    std::vector<Gate> all = starts.empty() ? std::vector{gates.start} : starts;
    all.push_back(gates.finish);
    return all;
}

Puzzle carve_puzzle(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) {
    Maze maze(std::move(grid));
    const Gates gates = recipe.is_designed() ? carve_by_design(maze, recipe, lots.twist, lots.random)
                                             : carve_at_random(maze, recipe, lots.random);
    for (const Gate& gate : {gates.start, gates.finish}) {
        if (gate.gap) maze.open(*gate.gap);
    }
    Puzzle puzzle{std::move(maze), gates};
    if (lots.level) tune(puzzle, *lots.level, lots.random);
    return puzzle;
}

Puzzle make_puzzle(std::shared_ptr<const Grid> grid, const Recipe& recipe, std::u16string_view seed) {
    Lots lots = lots_of(seed, recipe);
    Puzzle puzzle = carve_puzzle(std::move(grid), recipe, lots);
    puzzle.route = solve(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
    return puzzle;
}

Figures measure(const Puzzle& puzzle) {
    Figures figures{.cells = puzzle.maze.grid().size(), .route = puzzle.route.size()};
    for (CellId cell = 0; cell < figures.cells; ++cell) {
        const int exits = puzzle.maze.exits(cell);
        figures.passages += static_cast<std::size_t>(exits);
        figures.dead_ends += static_cast<std::size_t>(exits == 1);
    }
    for (const Gate& gate : puzzle.all_gates()) {
        figures.dead_ends -= static_cast<std::size_t>(puzzle.maze.exits(gate.cell) == 1);
    }
    figures.passages /= 2;
    return figures;
}

std::uint64_t fingerprint(const Puzzle& puzzle) {
    Digest digest;
    digest.add(puzzle.maze.digest());
    digest.add(puzzle.gates.start.cell);
    digest.add(puzzle.gates.finish.cell);
    for (const Piece& piece : puzzle.pieces) {
        digest.add(std::uint64_t{piece.cell} << 32 | piece.passage.value_or(outside));
    }
    if (puzzle.deal != 0) digest.add(puzzle.deal);
    return digest.value();
}

}  // namespace mazepress
