#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <memory>
#include <vector>

#include "core/grid/grid.hpp"

namespace mazepress {

/// A grid and the passages opened in it.
class Maze {
public:
    /// A summary of one cell's passages.
    struct Ways {
        CellId ends =
            0;  ///< The exclusive or of the cells that they lead to. With one passage, it is that cell.
        std::uint32_t count = 0;
    };

    /// Makes a maze in which every wall stands.
    explicit Maze(std::shared_ptr<const Grid> grid)
        : grid_(std::move(grid)), edges_(grid_->edges.size(), State::wall), ways_(grid_->size()) {}

    const Grid& grid() const { return *grid_; }

    /// Takes down a wall. The edge may be open already, but must not be the mouth of a tunnel.
    void open(EdgeId edge);
    /// Takes down a wall more quickly. The wall must be standing.
    void open(CellId from, Link wall) {
        assert(is_wall(wall.edge));
        edges_[wall.edge] = State::open;
        count_passage(from, wall.cell, 1);
    }
    /// Puts a wall back. Closing either mouth of a tunnel closes the whole tunnel.
    void close(EdgeId edge);
    bool is_wall(EdgeId edge) const { return edges_[edge] == State::wall; }
    /// True if the edge is neither a wall nor the mouth of a tunnel.
    bool is_open(EdgeId edge) const { return edges_[edge] == State::open; }

    /// Makes a passage under `bridge` between two of its sides, which must be walls.
    void tunnel_under(CellId bridge, const std::array<Link, 2>& sides);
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
                visit(Link{other_mouth(link).cell, link.edge});
            }
        }
    }

    /// The edge by which a passage leaves `from` for `to`. There must be such a passage.
    EdgeId edge_towards(CellId from, CellId to) const {
        EdgeId edge = 0;
        for_each_exit(from, [&](Link link) { edge = link.cell == to ? link.edge : edge; });
        return edge;
    }

    /// How many passages lead from the cell to other cells. A gap in the rim does not count.
    int exits(CellId cell) const { return static_cast<int>(ways_[cell].count); }
    /// The summary for each cell, by its number.
    const std::vector<Ways>& ways() const { return ways_; }

    /// A number that is equal for two mazes with the same walls on the same grid.
    std::uint64_t digest() const;

private:
    enum class State : std::uint8_t { wall, open, under_first, under_second };

    static State under(CellId cell, Link side) {
        return cell < side.cell ? State::under_first : State::under_second;
    }
    Link other_mouth(Link mouth) const;
    void count_passage(CellId one, CellId other, int change) {
        ways_[one].ends ^= other;
        ways_[one].count += static_cast<std::uint32_t>(change);
        ways_[other].ends ^= one;
        ways_[other].count += static_cast<std::uint32_t>(change);
    }

    std::shared_ptr<const Grid> grid_;
    std::vector<State> edges_;
    std::vector<Ways> ways_;
    bool woven_ = false;
};

}  // namespace mazepress
