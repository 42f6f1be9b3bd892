#include "core/algorithms/algorithms.hpp"
#include "core/grid/disjoint_sets.hpp"
#include "core/grid/tracery.hpp"

namespace mazepress {
namespace {

/// A straight corridor cell, and the first of the two sides that it joins.
struct Straight {
    CellId cell;
    std::uint32_t side;
};

/// A straight cell, with the neighbours that it joins (`over`) and those on either side of it (`under`).
struct Crossing {
    Crossing(const Grid& grid, Straight straight) : cell(straight.cell) {
        const std::span<const Link> sides = grid.neighbours(cell);
        over = {sides[straight.side], sides[straight.side + 2]};
        under = {sides[1 - straight.side], sides[3 - straight.side]};
    }

    CellId cell;
    std::array<Link, 2> over{};
    std::array<Link, 2> under{};
};

std::vector<Straight> straight_cells(const Maze& maze) {
    const Grid& grid = maze.grid();
    std::vector<Straight> found(grid.size());
    std::size_t count = 0;
    for (CellId cell = 0; cell < grid.size(); ++cell) {
        const std::span<const Link> sides = grid.neighbours(cell);
        if (sides.size() != 4 || (grid.tracery && !grid.tracery->is_whole[cell])) continue;
        // This avoids a branch, which would be mispredicted half the time.
        const bool first_is_wall = maze.is_wall(sides[0].edge);
        found[count] = {cell, static_cast<std::uint32_t>(first_is_wall)};
        count += static_cast<std::size_t>(maze.exits(cell) == 2) &
                 static_cast<std::size_t>(first_is_wall == maze.is_wall(sides[2].edge));
    }
    found.resize(count);
    return found;
}

/// Makes crossings, and then opens again only those of the old passages that close no loop.
class Weaver {
public:
    explicit Weaver(Maze& maze)
        : maze_(maze),
          grid_(maze.grid()),
          sets_(grid_.size()),
          is_beside_bridge_(grid_.size()),
          is_kept_(grid_.edges.size()) {}

    /// Protects a way from change. Kept ways count as joined to each other, so nothing will join them.
    void keep(const std::vector<CellId>& way, CellId joined_to) {
        sets_.join(way.front(), joined_to);
        for (std::size_t step = 1; step < way.size(); ++step) {
            is_kept_[std::ranges::find(grid_.neighbours(way[step - 1]), way[step], &Link::cell)->edge] = 1;
            sets_.join(way[step - 1], way[step]);
        }
    }

    /// Tunnels under `share` of the straight cells, or as many as allow it. Returns the crossings made.
    std::vector<Crossing> cross(std::vector<Straight> straights, Share share, Random& random) {
        random.shuffle(straights);
        const std::size_t wanted = std::max<std::size_t>(1, share.of(straights.size()));
        std::vector<Crossing> made;
        made.reserve(wanted);
        for (const Straight straight : straights) {
            if (made.size() == wanted) break;
            if (is_beside_bridge_[straight.cell]) continue;
            const Crossing crossing(grid_, straight);
            if (!try_to_join(crossing)) continue;
            for (const Link link : grid_.neighbours(crossing.cell))
                is_beside_bridge_[link.cell] = is_kept_[link.edge] = 1;
            maze_.tunnel_under(crossing.cell, crossing.under);
            made.push_back(crossing);
        }
        return made;
    }

    /// Each tunnel has made a loop. Of the old passages, in random order, those that would close one are
    /// walled up.
    void close_loops(Random& random) {
        std::vector<EdgeId> passages(grid_.edges.size());
        std::size_t count = 0;
        for (EdgeId id = 0; id < passages.size(); ++id) {
            passages[count] = id;
            count += static_cast<std::size_t>(maze_.is_open(id)) & (1U - is_kept_[id]);
        }
        passages.resize(count);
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
    std::vector<std::uint8_t> is_beside_bridge_;
    std::vector<std::uint8_t> is_kept_;  ///< For each edge, whether a kept way or a bridge uses it.
};

}  // namespace

void weave(Maze& maze, Share share, CellId kept_clear, Random& random) {
    std::vector<Straight> straights = straight_cells(maze);
    std::erase_if(straights, [&](Straight straight) { return straight.cell == kept_clear; });
    Weaver weaver(maze);
    weaver.cross(std::move(straights), share, random);
    weaver.close_loops(random);
}

void weave_around(Maze& maze, Share share, std::span<const std::vector<CellId>> ways, Random& random) {
    std::vector<Straight> straights = straight_cells(maze);
    Weaver weaver(maze);
    for (const std::vector<CellId>& way : ways) {
        weaver.keep(way, ways.front().front());
        std::erase_if(straights, [&](Straight straight) {
            const Crossing crossing(maze.grid(), straight);
            return std::ranges::any_of(
                std::array{crossing.cell, crossing.under[0].cell, crossing.under[1].cell},
                [&](CellId cell) { return cell == way.front() || cell == way.back(); });
        });
    }
    for (const Crossing& crossing : weaver.cross(std::move(straights), share, random)) {
        if (random.below(2) == 0) continue;
        for (const Link link : maze.grid().neighbours(crossing.cell)) maze.close(link.edge);
        for (const Link link : crossing.under) maze.open(link.edge);
        maze.tunnel_under(crossing.cell, crossing.over);
    }
    weaver.close_loops(random);
}

}  // namespace mazepress
