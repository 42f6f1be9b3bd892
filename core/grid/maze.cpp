#include "core/grid/maze.hpp"

#include "core/arithmetic/digest.hpp"

namespace mazepress {

CellId Maze::far_end(Link mouth) const {
    const auto is_other_mouth = [&](Link side) {
        return side.edge != mouth.edge && passes_under(mouth.cell, side);
    };
    return std::ranges::find_if(grid_->neighbours(mouth.cell), is_other_mouth)->cell;
}

std::uint64_t Maze::digest() const {
    Digest digest;
    digest.add(grid_->digest);
    std::uint64_t batch = 0;
    for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
        batch = batch << 2 | static_cast<std::uint64_t>(edges_[edge]);
        if (edge % 32 == 31) digest.add(batch);
    }
    digest.add(batch);
    return digest.value();
}

}  // namespace mazepress
