#include "core/puzzle/loops.hpp"

#include <utility>

#include "core/puzzle/solve.hpp"

namespace mazepress {
namespace {

struct Breach {
    EdgeId wall;
    bool is_short_cut;
};

/// The walls worth opening, by the stretch of the route at which their loops would start or end.
std::vector<std::vector<Breach>> breaches_by_stretch(const Maze& maze, const std::vector<CellId>& route,
                                                     std::size_t stretches) {
    const Grid& grid = maze.grid();
    const Bearings bearings = bearings_from(maze, route);
    const std::size_t least_span = std::max<std::size_t>(2, route.size() / 12);
    const std::size_t most_span = std::max<std::size_t>(6, route.size() * 2 / 3);
    std::vector<std::vector<Breach>> breaches(stretches);
    for (EdgeId wall = 0; wall < grid.edges.size(); ++wall) {
        const Edge& edge = grid.edges[wall];
        if (edge.second == outside || !maze.is_wall(wall)) continue;
        const auto [early, late] = std::minmax(bearings.step[edge.first], bearings.step[edge.second]);
        const std::size_t span = late - early;
        const std::size_t way_round = bearings.depth[edge.first] + bearings.depth[edge.second] + 1;
        // A loop of four cells has no wall inside it, and looks like a room.
        if (span < least_span || span > most_span || span + way_round < 6 || late + 1 == route.size())
            continue;
        for (const std::size_t step : {early, late})
            breaches[step * stretches / route.size()].push_back({wall, way_round < span});
    }
    return breaches;
}

constexpr std::size_t start_junction = 0;
constexpr std::size_t finish_junction = 1;

/// Each cell's exits once the dead ends are peeled away, and 0 for those in them.
std::vector<std::uint8_t> live_exits(const Puzzle& puzzle) {
    const Maze& maze = puzzle.maze;
    std::vector<std::uint8_t> exits(maze.grid().size());
    for (CellId cell = 0; cell < exits.size(); ++cell)
        exits[cell] = static_cast<std::uint8_t>(maze.exits(cell));
    for (CellId first = 0; first < exits.size(); ++first) {
        for (CellId cell = first;
             exits[cell] == 1 && cell != puzzle.gates.start.cell && cell != puzzle.gates.finish.cell;) {
            exits[cell] = 0;
            maze.for_each_exit(cell, [&](Link link) { cell = exits[link.cell] > 0 ? link.cell : cell; });
            --exits[cell];
        }
    }
    return exits;
}

}  // namespace

int open_loops(Maze& maze, const std::vector<CellId>& route, int count, Random& random) {
    const Grid& grid = maze.grid();
    // Two openings side by side would make such a room too.
    std::vector<bool> is_near_one(grid.size());
    int opened = 0;
    for (std::vector<Breach>& breaches : breaches_by_stretch(maze, route, static_cast<std::size_t>(count))) {
        std::erase_if(breaches, [&](const Breach& one) {
            return is_near_one[grid.edges[one.wall].first] || is_near_one[grid.edges[one.wall].second];
        });
        if (opened % 2 == 0 && std::ranges::any_of(breaches, &Breach::is_short_cut))
            std::erase_if(breaches, [](const Breach& one) { return !one.is_short_cut; });
        if (breaches.empty()) continue;
        const EdgeId wall = random.pick(breaches).wall;
        maze.open(wall);
        ++opened;
        for (const CellId cell : {grid.edges[wall].first, grid.edges[wall].second}) {
            is_near_one[cell] = true;
            maze.for_each_exit(cell, [&](Link link) { is_near_one[link.cell] = true; });
        }
    }
    return opened;
}

int count_loops(const Puzzle& puzzle) {
    const Figures figures = measure(puzzle);
    return static_cast<int>(figures.passages + 1 - figures.cells);
}

Network::Network(const Puzzle& puzzle)
    : junctions_{puzzle.gates.start.cell, puzzle.gates.finish.cell}, places_(puzzle.maze.grid().size()) {
    const std::vector<std::uint8_t> exits = live_exits(puzzle);
    for (CellId cell = 0; cell < exits.size(); ++cell) {
        if (exits[cell] > 2 && cell != junctions_[start_junction] && cell != junctions_[finish_junction])
            junctions_.push_back(cell);
    }
    for (std::size_t index = 0; index < junctions_.size(); ++index)
        places_[junctions_[index]] = Places{1} << index;
    link_junctions(puzzle.maze, exits);
    explore(start_junction, {Places{1} << start_junction, 1});
}

void Network::link_junctions(const Maze& maze, const std::vector<std::uint8_t>& exits) {
    corridors_.resize(junctions_.size());
    Places next_place = Places{1} << junctions_.size();
    const Places all_junctions = next_place - 1;
    for (std::size_t junction = 0; junction < junctions_.size(); ++junction) {
        maze.for_each_exit(junctions_[junction], [&](Link first) {
            if (exits[first.cell] == 0) return;
            std::vector<CellId> cells{first.cell};
            for (CellId before = junctions_[junction]; (places_[cells.back()] & all_junctions) == 0;) {
                const CellId behind = std::exchange(before, cells.back());
                maze.for_each_exit(before, [&](Link link) {
                    if (exits[link.cell] > 0 && link.cell != behind) cells.push_back(link.cell);
                });
            }
            // Each corridor is met from both ends, and is taken from the lower.
            const auto far = static_cast<std::size_t>(std::countr_zero(places_[cells.back()]));
            if (far <= junction) return;
            const Places place = std::exchange(next_place, next_place << 1);
            std::vector<CellId> back(cells.rbegin() + 1, cells.rend());
            for (const CellId cell : back) places_[cell] = place;
            back.push_back(junctions_[junction]);
            corridors_[junction].push_back({far, place, std::move(cells)});
            corridors_[far].push_back({junction, place, std::move(back)});
        });
    }
}

/// Records every traverse that goes on from here. It recurses no deeper than there are junctions.
void Network::explore(std::size_t junction, Traverse so_far) {
    if (junction == finish_junction) return traverses_.push_back(so_far);
    for (const Corridor& corridor : corridors_[junction]) {
        const Places far = Places{1} << corridor.far_junction;
        if ((so_far.places & far) == 0)
            explore(corridor.far_junction,
                    {so_far.places | corridor.place | far, so_far.cells + corridor.cells.size()});
    }
}

std::vector<CellId> Network::cells_of(const Traverse& traverse) const {
    std::vector<CellId> cells{junctions_[start_junction]};
    Places ahead = traverse.places;
    for (std::size_t junction = start_junction; junction != finish_junction;) {
        const Corridor& next = *std::ranges::find_if(
            corridors_[junction], [&](const Corridor& corridor) { return (corridor.place & ahead) != 0; });
        cells.insert(cells.end(), next.cells.begin(), next.cells.end());
        ahead &= ~next.place;
        junction = next.far_junction;
    }
    return cells;
}

}  // namespace mazepress
