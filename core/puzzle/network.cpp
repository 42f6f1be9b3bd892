#include "core/puzzle/network.hpp"

#include <utility>

namespace mazepress {
namespace {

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

/// It recurses no deeper than there are junctions.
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
