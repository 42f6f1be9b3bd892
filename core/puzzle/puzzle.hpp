#pragma once

#include <memory>

#include "core/network/network.hpp"
#include "core/puzzle/recipe.hpp"

namespace mazepress {

/// Something that a rule of play is about, such as a key. It stands in a cell, or in a passage out of it.
struct Piece {
    CellId cell;
    int tag = 0;  ///< Whatever its kind of puzzle means by it.
    std::optional<EdgeId> passage{};
};

/// A finished maze with its gaps cut, and its answer.
struct Puzzle {
    Maze maze;
    Gates gates;
    std::vector<CellId> route{};  ///< From start to finish. It may double back, if the rules let it.
    std::vector<Piece> pieces{};
    /// Every start, from the left or the top, if the solver must choose among several. Otherwise it is empty.
    std::vector<Gate> starts{};
    /// If its cells are boxes, these are their paths. All walls then stand.
    std::shared_ptr<const BoxNetwork> network{};
    /// A grid of a few large cells has few routes. This stands for what is dealt to its cells, so that two
    /// puzzles with one route still differ. It is 0 for any other puzzle.
    std::uint32_t deal = 0;

    /// Every start, and then the finish.
    std::vector<Gate> all_gates() const;
};

/// Carves a maze and cuts its gaps, but leaves its route empty. The algorithm must suit the grid.
Puzzle carve_puzzle(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots);

/// Carves the maze of a seed, and finds a shortest route.
Puzzle make_puzzle(std::shared_ptr<const Grid> grid, const Recipe& recipe, std::u16string_view seed);

struct Figures {
    std::size_t cells = 0;
    std::size_t passages = 0;
    std::size_t dead_ends = 0;  ///< Cells with one opening, the start and finish aside.
    std::size_t route = 0;      ///< In cells, both ends included.

    bool has_loops() const { return passages >= cells; }
};

Figures measure(const Puzzle& puzzle);

/// A number that is equal for two puzzles with the same walls, start, finish and pieces. Locks store it.
std::uint64_t fingerprint(const Puzzle& puzzle);

}  // namespace mazepress
