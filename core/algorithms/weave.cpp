#include "core/algorithms/weave.hpp"

#include "core/grid/disjoint_sets.hpp"
#include "core/grid/tracery.hpp"

namespace mazepress {
namespace {

/// A straight corridor cell: the neighbours that it joins, and those on either side of it.
struct Crossing {
    CellId cell;
    std::array<Link, 2> over;
    std::array<Link, 2> under;
};

std::vector<Crossing> straight_cells(const Maze& maze) {
    std::vector<Crossing> found;
    for (CellId cell = 0; cell < maze.grid().size(); ++cell) {
        const std::span<const Link> sides = maze.grid().neighbours(cell);
        if (sides.size() != 4 || maze.exits(cell) != 2) continue;
        if (maze.grid().tracery && !maze.grid().tracery->is_whole[cell]) continue;
        for (const std::size_t side : {0U, 1U}) {
            if (!maze.is_wall(sides[side].edge) && !maze.is_wall(sides[side + 2].edge)) {
                found.push_back({cell, {sides[side], sides[side + 2]}, {sides[1 - side], sides[3 - side]}});
            }
        }
    }
    return found;
}

/// Joins the crossing's two passages, unless either would close a loop.
bool try_to_join(const Crossing& crossing, DisjointSets& sets) {
    const auto ends = [&](const std::array<Link, 2>& way) {
        const CellId one = sets.find(way[0].cell);
        const CellId other = sets.find(way[1].cell);
        return std::pair(std::min(one, other), std::max(one, other));
    };
    const auto over = ends(crossing.over);
    const auto under = ends(crossing.under);
    if (over.first == over.second || under.first == under.second || over == under) return false;
    sets.join(crossing.cell, over.first);
    sets.join(crossing.cell, over.second);
    sets.join(under.first, under.second);
    return true;
}

}  // namespace

void weave(Maze& maze, Share share, CellId kept_clear, Random& random) {
    const Grid& grid = maze.grid();
    std::vector<Crossing> crossings = straight_cells(maze);
    std::erase_if(crossings, [&](const Crossing& crossing) { return crossing.cell == kept_clear; });
    random.shuffle(crossings);
    std::vector<std::uint8_t> is_bridge(grid.size());
    DisjointSets sets(grid.size());
    std::size_t wanted = std::max<std::size_t>(1, share.of(crossings.size()));
    for (const Crossing& crossing : crossings) {
        if (wanted == 0) break;
        if (std::ranges::any_of(grid.neighbours(crossing.cell),
                                [&](Link link) { return is_bridge[link.cell]; }) ||
            !try_to_join(crossing, sets)) {
            continue;
        }
        is_bridge[crossing.cell] = 1;
        for (const Link link : crossing.under) maze.tunnel_under(crossing.cell, link);
        --wanted;
    }

    // Each tunnel has made a loop. Of the old passages, in random order, those that would close one are
    // walled up.
    std::vector<EdgeId> passages;
    for (EdgeId id = 0; id < grid.edges.size(); ++id) {
        if (!maze.is_wall(id) && !is_bridge[grid.edges[id].first] && !is_bridge[grid.edges[id].second]) {
            passages.push_back(id);
        }
    }
    random.shuffle(passages);
    for (const EdgeId id : passages) {
        if (!sets.join(grid.edges[id].first, grid.edges[id].second)) maze.close(id);
    }
}

}  // namespace mazepress
