#include "core/grid/maze.hpp"

#include "core/arithmetic/digest.hpp"

namespace mazepress {

void Maze::open(EdgeId edge) {
    const Edge& between = grid_->edges[edge];
    if (is_wall(edge) && between.second != outside) count_passage(between.first, between.second, 1);
    edges_[edge] = State::open;
}

void Maze::close(EdgeId edge) {
    const Edge& between = grid_->edges[edge];
    if (is_open(edge)) {
        if (between.second != outside) count_passage(between.first, between.second, -1);
    } else if (!is_wall(edge)) {
        const bool first_is_bridge = edges_[edge] == State::under_first;
        const Link far = other_mouth({first_is_bridge ? between.first : between.second, edge});
        count_passage(first_is_bridge ? between.second : between.first, far.cell, -1);
        edges_[far.edge] = State::wall;
    }
    edges_[edge] = State::wall;
}

void Maze::tunnel_under(CellId bridge, const std::array<Link, 2>& sides) {
    for (const Link side : sides) edges_[side.edge] = under(bridge, side);
    count_passage(sides[0].cell, sides[1].cell, 1);
    woven_ = true;
}

Link Maze::other_mouth(Link mouth) const {
    const auto is_other_mouth = [&](Link side) {
        return side.edge != mouth.edge && passes_under(mouth.cell, side);
    };
    return *std::ranges::find_if(grid_->neighbours(mouth.cell), is_other_mouth);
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
