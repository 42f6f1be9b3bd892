#pragma once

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

    CellId find(CellId cell) {
        while (parent_[cell] != cell) cell = parent_[cell] = parent_[parent_[cell]];
        return cell;
    }

    /// False if the two were connected already.
    bool join(CellId a, CellId b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (rank_[a] < rank_[b]) std::swap(a, b);
        if (rank_[a] == rank_[b]) ++rank_[a];
        parent_[b] = a;
        return true;
    }

private:
    std::vector<CellId> parent_;
    std::vector<std::uint8_t> rank_;
};

}  // namespace mazepress
