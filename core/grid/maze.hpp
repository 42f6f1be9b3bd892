#pragma once

#include <bit>
#include <memory>
#include <vector>

#include "core/grid/grid.hpp"

namespace mazepress {

/// A grid and the passages opened in it.
class Maze {
public:
    /// Every wall standing.
    explicit Maze(std::shared_ptr<const Grid> grid)
        : grid_(std::move(grid)), edges_(grid_->edges.size(), State::wall) {}

    const Grid& grid() const { return *grid_; }

    void open(EdgeId edge) { edges_[edge] = State::open; }
    void close(EdgeId edge) { edges_[edge] = State::wall; }
    bool is_wall(EdgeId edge) const { return edges_[edge] == State::wall; }

    /// Makes the edge one mouth of a passage under `bridge`. Both mouths must be made.
    void tunnel_under(CellId bridge, Link side) {
        edges_[side.edge] = under(bridge, side);
        woven_ = true;
    }
    bool passes_under(CellId cell, Link side) const { return edges_[side.edge] == under(cell, side); }
    bool is_woven() const { return woven_; }
    bool is_bridge(CellId cell) const {
        return std::ranges::any_of(grid_->neighbours(cell),
                                   [&](Link side) { return passes_under(cell, side); });
    }

    /// Calls `visit(link)` for each passage from `cell` to another cell, in neighbour order.
    /// One that passes under a bridge leads to the cell beyond it.
    template <class Visit>
    void for_each_exit(CellId cell, Visit visit) const {
        // Which walls stand is as unpredictable as a maze can make it, so they are sifted without a branch.
        const std::span<const Link> sides = grid_->neighbours(cell);
        unsigned openings = 0;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            openings |= static_cast<unsigned>(!is_wall(sides[side].edge)) << side;
        }
        for (; openings != 0; openings &= openings - 1) {
            const Link link = sides[static_cast<std::size_t>(std::countr_zero(openings))];
            if (edges_[link.edge] == State::open) {
                visit(link);
            } else if (passes_under(link.cell, {cell, link.edge})) {
                visit(Link{far_end(link), link.edge});
            }
        }
    }

    /// By which a passage leaves `from` for `to`.
    EdgeId edge_towards(CellId from, CellId to) const {
        EdgeId edge = 0;
        for_each_exit(from, [&](Link link) { edge = link.cell == to ? link.edge : edge; });
        return edge;
    }

    int exits(CellId cell) const {
        int count = 0;
        for (const Link link : grid_->neighbours(cell)) {
            const State state = edges_[link.edge];
            count += static_cast<int>(state != State::wall) - static_cast<int>(state == under(cell, link));
        }
        return count;
    }

    /// Equal for two mazes with the same walls on the same grid.
    std::uint64_t digest() const;

private:
    enum class State : std::uint8_t { wall, open, under_first, under_second };

    static State under(CellId cell, Link side) {
        return cell < side.cell ? State::under_first : State::under_second;
    }
    CellId far_end(Link mouth) const;

    std::shared_ptr<const Grid> grid_;
    std::vector<State> edges_;
    bool woven_ = false;
};

}  // namespace mazepress
