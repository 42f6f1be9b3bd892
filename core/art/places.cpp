#include "core/art/places.hpp"

#include <algorithm>

#include "core/puzzle/solve.hpp"

namespace mazepress {
namespace {

class Landscaper {
public:
    Landscaper(const Puzzle& solved, std::span<const Point> marked)
        : puzzle_(solved), grid_(solved.maze.grid()), is_busy_(grid_.size()) {
        for (const CellId cell : solved.route) is_busy_[cell] = true;
        for (const Gate& gate : solved.all_gates()) is_busy_[gate.cell] = true;
        for (const Piece& piece : solved.pieces) {
            is_busy_[piece.cell] = true;
            if (!piece.passage) continue;
            const Edge& passage = grid_.edges[*piece.passage];
            is_busy_[passage.first] = is_busy_[passage.second] = true;
        }
        for (CellId cell = 0; cell < grid_.size(); ++cell) {
            if (std::ranges::count(marked, Point(grid_.centres[cell])) > 0 || solved.maze.is_bridge(cell))
                is_busy_[cell] = true;
        }
    }

    Landscaped run(PassageStyle style) && {
        if (const Land* land = grid_.land.get()) {
            places_ = {.profile = land->profile,
                       .bay = land->bay,
                       .climbs = land->climbs,
                       .plots = land->plots,
                       .river = land->river};
            for (const Box& crossing : land->crossings) {
                if (style != PassageStyle::roads || keeps_a_road(crossing))
                    places_.bridges.push_back(crossing);
            }
            for (const Box& room : land->rooms) (open(room) ? places_.rooms : places_.plots).push_back(room);
        }
        find_dead_ends();
        for (EdgeId edge = 0; edge < grid_.edges.size(); ++edge) {
            if (puzzle_.maze.is_wall(edge) && grid_.edges[edge].second != outside)
                places_.verges.push_back(grid_.edges[edge].course.middle());
        }
        return {std::move(puzzle_), std::move(places_)};
    }

private:
    bool is_empty_dead_end(CellId cell) const { return puzzle_.maze.exits(cell) == 1 && !is_busy_[cell]; }

    /// Takes the crossing's dead ends away. True if some road is left on it.
    bool keeps_a_road(const Box& crossing) {
        Maze& maze = puzzle_.maze;
        std::vector<CellId> cells;
        for (CellId cell = 0; cell < grid_.size(); ++cell) {
            if (lies_in(crossing, grid_.centres[cell])) cells.push_back(cell);
        }
        for (std::size_t round = 0; round < cells.size(); ++round) {
            for (const CellId cell : cells) {
                if (is_empty_dead_end(cell)) maze.close(maze.edge_towards(cell, maze.ways()[cell].ends));
            }
        }
        return std::ranges::any_of(cells, [&](CellId cell) { return maze.exits(cell) > 0; });
    }

    /// Opens the room to a dead end if one lies beside it, or else to another false branch. False if neither.
    bool open(const Box& room) {
        std::optional<EdgeId> door;
        for (const EdgeId edge : grid_.rim) {
            const CellId cell = grid_.edges[edge].first;
            if (is_busy_[cell] || !lies_in(room, grid_.edges[edge].course.middle())) continue;
            if (!door || puzzle_.maze.exits(cell) < puzzle_.maze.exits(grid_.edges[*door].first)) door = edge;
        }
        if (!door) return false;
        puzzle_.maze.open(*door);
        is_busy_[grid_.edges[*door].first] = true;
        return true;
    }

    /// A picture just off the route would tell a solver which way not to go, so those dead ends are left out.
    void find_dead_ends() {
        const Flood from_route = flood_where(puzzle_.maze, puzzle_.route, [](CellId, Link) { return true; });
        std::vector<CellId> ends;
        for (CellId cell = 0; cell < grid_.size(); ++cell) {
            if (is_empty_dead_end(cell) && from_route.distance[cell] != 1) ends.push_back(cell);
        }
        std::ranges::stable_sort(ends, std::greater(),
                                 [&](CellId cell) { return from_route.distance[cell]; });
        for (const CellId cell : ends) places_.dead_ends.push_back(grid_.centres[cell]);
    }

    Puzzle puzzle_;
    const Grid& grid_;
    std::vector<bool> is_busy_;  ///< For each cell, whether the route, a piece, a mark or a door needs it.
    Places places_;
};

}  // namespace

Landscaped landscape(const Puzzle& solved, PassageStyle style, std::span<const Point> marked) {
    return Landscaper(solved, marked).run(style);
}

Path ring_round(const Box& box) {
    constexpr double plumpness = 0.66;  // A circle's is 0.55.
    const Polyline corners = corners_of(box);
    Path ring;
    ring.move_to(midpoint(corners.back(), corners.front()));
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point corner = corners[index];
        const Point from = midpoint(corners[(index + 3) % 4], corner);
        const Point to = midpoint(corner, corners[(index + 1) % 4]);
        ring.curve_to(from + (corner - from) * plumpness, to + (corner - to) * plumpness, to);
    }
    return ring;
}

void add_places(Artwork& art, Places places) {
    constexpr double from_the_walls = 0.44;
    constexpr double overlap = 0.04;  // This leaves no hairline between a room and its door.
    Path ground = art.ground ? *art.ground : Path();
    Path rings;
    for (const Box& room : places.rooms) {
        add_polyline(ground, corners_of(room.grown(overlap)));
        rings.append(ring_round(room.grown(-from_the_walls)), {});
    }
    art.ground = kept(std::move(ground));
    if (places.bay) art.voids = nullptr;
    if (art.roads) art.roads->rooms = kept(std::move(rings));
    art.places = std::make_shared<const Places>(std::move(places));
}

}  // namespace mazepress
