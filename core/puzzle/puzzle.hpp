#pragma once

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
    std::vector<CellId> route{};  ///< It may double back, if the rules let it.
    std::vector<Piece> pieces{};
    /// Where there is a choice: all of them, from left to right or from the top.
    std::vector<Gate> starts{};

    std::vector<Gate> all_gates() const;
};

/// With its route still to be found. The algorithm must suit the grid.
Puzzle carve_puzzle(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots);

/// The same, with a shortest route.
Puzzle make_puzzle(std::shared_ptr<const Grid> grid, const Recipe& recipe, std::u16string_view seed);

struct Figures {
    std::size_t cells = 0;
    std::size_t passages = 0;
    std::size_t dead_ends = 0;  ///< Cells with one opening, the start and finish aside.
    std::size_t route = 0;      ///< In cells, both ends included.

    bool has_loops() const { return passages >= cells; }
};

Figures measure(const Puzzle& puzzle);

/// Equal for two puzzles with the same walls, start, finish and pieces.
std::uint64_t fingerprint(const Puzzle& puzzle);

}  // namespace mazepress
