#pragma once

#include <array>
#include <numeric>
#include <vector>

#include "core/grid/grid.hpp"

namespace mazepress {

/// Which cells are already connected to which.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t cells) : parent_(cells), rank_(cells) {
        std::iota(parent_.begin(), parent_.end(), CellId{0});
    }

    /// The cell that stands for all those that are connected to `cell`.
    CellId find(CellId cell) {
        // Nearly every root is this near, so the loop is seldom entered, and seldom mispredicted.
        CellId root = parent_[parent_[parent_[cell]]];
        while (parent_[root] != root) root = parent_[root] = parent_[parent_[root]];
        return parent_[cell] = root;
    }

    /// Connects two cells. Returns false if they were connected already.
    bool join(CellId a, CellId b) {
        const std::array roots{find(a), find(b)};
        const auto higher = static_cast<std::size_t>(rank_[roots[0]] < rank_[roots[1]]);
        const CellId top = roots[higher];
        const CellId other = roots[1 - higher];
        rank_[top] +=
            static_cast<std::uint32_t>(rank_[top] == rank_[other]) & static_cast<std::uint32_t>(top != other);
        parent_[other] = top;
        return top != other;
    }

private:
    std::vector<CellId> parent_;
    std::vector<std::uint32_t> rank_;
};

}  // namespace mazepress
