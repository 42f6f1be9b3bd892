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

/// Makes crossings, and then opens again only those of the old passages that close no loop.
class Weaver {
public:
    explicit Weaver(Maze& maze)
        : maze_(maze),
          grid_(maze.grid()),
          sets_(grid_.size()),
          is_bridge_(grid_.size()),
          is_kept_(grid_.edges.size()) {}

    /// Ways that are kept count as joined, so nothing else will join them.
    void keep(const std::vector<CellId>& way, CellId joined_to) {
        sets_.join(way.front(), joined_to);
        for (std::size_t step = 1; step < way.size(); ++step) {
            is_kept_[std::ranges::find(grid_.neighbours(way[step - 1]), way[step], &Link::cell)->edge] = true;
            sets_.join(way[step - 1], way[step]);
        }
    }

    /// Returns those that it made.
    std::vector<Crossing> cross(std::vector<Crossing> crossings, Share share, Random& random) {
        random.shuffle(crossings);
        const std::size_t wanted = std::max<std::size_t>(1, share.of(crossings.size()));
        std::vector<Crossing> made;
        for (const Crossing& crossing : crossings) {
            if (made.size() == wanted) break;
            if (std::ranges::any_of(grid_.neighbours(crossing.cell),
                                    [&](Link link) { return is_bridge_[link.cell]; }) ||
                !try_to_join(crossing)) {
                continue;
            }
            is_bridge_[crossing.cell] = true;
            for (const Link link : crossing.under) maze_.tunnel_under(crossing.cell, link);
            made.push_back(crossing);
        }
        return made;
    }

    /// Each tunnel has made a loop. Of the old passages, in random order, those that would close one are
    /// walled up.
    void close_loops(Random& random) {
        std::vector<EdgeId> passages;
        for (EdgeId id = 0; id < grid_.edges.size(); ++id) {
            const Edge& edge = grid_.edges[id];
            if (!maze_.is_wall(id) && !is_kept_[id] && !is_bridge_[edge.first] && !is_bridge_[edge.second])
                passages.push_back(id);
        }
        random.shuffle(passages);
        for (const EdgeId id : passages) {
            if (!sets_.join(grid_.edges[id].first, grid_.edges[id].second)) maze_.close(id);
        }
    }

private:
    /// Joins the crossing's two passages, unless either would close a loop.
    bool try_to_join(const Crossing& crossing) {
        const auto ends = [&](const std::array<Link, 2>& way) {
            const CellId one = sets_.find(way[0].cell);
            const CellId other = sets_.find(way[1].cell);
            return std::pair(std::min(one, other), std::max(one, other));
        };
        const auto over = ends(crossing.over);
        const auto under = ends(crossing.under);
        if ((over.first == over.second && !is_kept_[crossing.over[0].edge]) || under.first == under.second ||
            over == under)
            return false;
        sets_.join(crossing.cell, over.first);
        sets_.join(crossing.cell, over.second);
        sets_.join(under.first, under.second);
        return true;
    }

    Maze& maze_;
    const Grid& grid_;
    DisjointSets sets_;
    std::vector<bool> is_bridge_;
    std::vector<bool> is_kept_;
};

}  // namespace

void weave(Maze& maze, Share share, CellId kept_clear, Random& random) {
    std::vector<Crossing> crossings = straight_cells(maze);
    std::erase_if(crossings, [&](const Crossing& crossing) { return crossing.cell == kept_clear; });
    Weaver weaver(maze);
    weaver.cross(std::move(crossings), share, random);
    weaver.close_loops(random);
}

void weave_around(Maze& maze, Share share, std::span<const std::vector<CellId>> ways, Random& random) {
    std::vector<Crossing> crossings = straight_cells(maze);
    Weaver weaver(maze);
    for (const std::vector<CellId>& way : ways) {
        weaver.keep(way, ways.front().front());
        std::erase_if(crossings, [&](const Crossing& crossing) {
            return std::ranges::any_of(
                std::array{crossing.cell, crossing.under[0].cell, crossing.under[1].cell},
                [&](CellId cell) { return cell == way.front() || cell == way.back(); });
        });
    }
    for (const Crossing& crossing : weaver.cross(std::move(crossings), share, random)) {
        if (random.below(2) == 0) continue;
        for (const Link link : crossing.under) maze.open(link.edge);
        for (const Link link : crossing.over) maze.tunnel_under(crossing.cell, link);
    }
    weaver.close_loops(random);
}

}  // namespace mazepress
