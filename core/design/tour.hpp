#pragma once

#include <optional>
#include <span>

#include "core/arithmetic/random.hpp"
#include "core/design/terrain.hpp"

namespace mazepress {

/// How far a design goes to be hard, from 0 for the gentlest to 100.
struct Keenness {
    int percent;

    /// Small grids are for young children, so they are gentle unless the `twist` says otherwise.
    static Keenness of(const Terrain& terrain, int twist) {
        return {std::clamp(std::clamp(5 * terrain.side() - 10, 10, 60) + 4 * twist, 0, 100)};
    }
    /// The value that lies this keenness's share of the way from `gentlest` to `keenest`.
    int between(int gentlest, int keenest) const { return gentlest + (keenest - gentlest) * percent / 100; }
};

/// How a corridor picks its next cell. The route and the false branches share it, so that they look alike.
/// Each weight says how likely such a step is, where `plain` is an ordinary step's weight.
struct Stride {
    static constexpr std::uint32_t plain = 16;

    std::uint32_t straight = plain;
    std::uint32_t on_rim = plain;
    CellId lure = outside;  ///< A cell to head for, or `outside`.
    std::uint32_t towards_lure = plain;

    static Stride of(Keenness keenness) { return {static_cast<std::uint32_t>(keenness.between(46, 5))}; }

    /// Picks a step on from `at` into a cell that `is_free`, if there is one. Only a choice spends a draw.
    template <class IsFree>
    std::optional<Link> next(const Terrain& terrain, CellId from, CellId at, IsFree is_free,
                             Random& random) const {
        std::array<Link, most_neighbours> ways;
        std::size_t count = 0;
        for (const Link link : terrain.grid().neighbours(at)) {
            ways[count] = link;
            count += is_free(link.cell) ? 1U : 0U;
        }
        if (count < 2) return count == 0 ? std::nullopt : std::optional(ways[0]);
        std::array<std::uint32_t, most_neighbours> running;
        std::uint32_t total = 0;
        const std::int64_t from_lure = lure == outside ? 0 : terrain.squared_distance(at, lure);
        // This uses products and sums, as branches would be mispredicted half the time.
        for (std::size_t way = 0; way < count; ++way) {
            const CellId to = ways[way].cell;
            const bool nears = lure != outside && terrain.squared_distance(to, lure) < from_lure;
            running[way] = total += weighed(straight, terrain.goes_straight(from, at, to)) *
                                    weighed(on_rim, terrain.is_on_rim(to)) * weighed(towards_lure, nears) *
                                    terrain.ease(ways[way].edge);
        }
        const std::uint32_t lot = random.below(total);
        std::size_t chosen = 0;
        for (std::size_t way = 0; way < count; ++way) chosen += static_cast<std::size_t>(running[way] <= lot);
        return ways[chosen];
    }

    static std::uint32_t weighed(std::uint32_t weight, bool applies) {
        return plain + (weight - plain) * static_cast<std::uint32_t>(applies);
    }
};

/// Steps from neighbour to neighbour. The first is the cell where the way starts, and its edge means nothing.
using Way = std::vector<Link>;

std::vector<CellId> cells_of(const Way& way);
/// The way through these cells, each of which must be a neighbour of the one before.
Way way_along(const Grid& grid, const std::vector<CellId>& cells);

struct TourBrief {
    CellId start;
    CellId finish;
    Keenness keenness;
    /// Cells to keep well away from. With any, the tour is free to leave parts of the grid unvisited.
    std::span<const CellId> shunned{};
};

/// Lays a route that never meets itself, visits most ninths of the grid and keeps off the rim, as far as the
/// grid allows. It is empty only if the shunned cells were always in its way.
Way lay_tour(const Terrain& terrain, const TourBrief& brief, Random& random);

}  // namespace mazepress
