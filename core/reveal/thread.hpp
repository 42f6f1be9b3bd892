#pragma once

#include <optional>

#include "core/arithmetic/random.hpp"
#include "core/grid/disjoint_sets.hpp"
#include "core/reveal/stencil.hpp"

namespace mazepress {

/// A line through the cells of a rectangle that never meets itself, and for a while some closed rings beside
/// it. Cells are numbered row by row. It runs from the top row to the bottom one.
class Thread {
public:
    explicit Thread(const Stencil& stencil);

    /// Runs the thread between two neighbouring cells.
    void tie(int one, int other);
    bool holds(int cell) const { return ties_[static_cast<std::size_t>(cell)] != 0; }

    /// Joins any two pieces that run side by side into one.
    void splice_rings(Random& random);
    /// Removes every piece but the one through the cell `on_line`.
    void drop_rings(int on_line);
    /// Takes in and lets go of cells at its edges, wherever that is more like the picture.
    void fit_to_picture(Random& random);
    /// Makes the thread run through the same cells in another order.
    void tangle(Random& random);

    /// The line's cells in order, starting from one of its ends.
    std::vector<int> cells_from(int end) const;

private:
    /// Two by two cells, of which `one` and `two` are neighbours, and the others lie `beside` from them.
    struct Square {
        int one;
        int two;
        int beside;
    };

    std::uint8_t bit_towards(int from, int to) const;
    bool is_tied(int one, int other) const {
        return (ties_[static_cast<std::size_t>(one)] & bit_towards(one, other)) != 0;
    }
    void untie(int one, int other);
    int worth_of(int cell) const;
    /// The square at this top left cell, turned so that the thread runs along two opposite sides and no
    /// other.
    std::optional<Square> parallel_at(int corner) const;
    void turn(const Square& square);
    std::uint32_t eagerness(const Square& square) const;
    void fit(const Square& square, Random& random);
    DisjointSets pieces() const;
    bool splice_at(int corner, DisjointSets& pieces);

    const Stencil& stencil_;
    int columns_;
    std::vector<std::uint8_t> ties_;
    std::vector<int> corners_;  ///< The top left cells of all the squares that are clear of the rim.
};

}  // namespace mazepress
