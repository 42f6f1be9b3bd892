#include "core/art/parts.hpp"
#include "core/grid/tracery.hpp"
#include "core/land/land.hpp"

namespace mazepress {
namespace {

/// The width of a circle's roads. Its spokes can be near each other, and this still leaves a verge.
constexpr double ring_road = 0.56;
/// A handle lies this share of the way from an edge to the centre, which makes a square's bend circular.
constexpr double handle_share = 0.58;
/// How far a surface runs on past its kerbs, to leave no hairline across it.
constexpr double overlap = 0.03;

/// Where a road crosses one of a cell's edges.
struct Portal {
    Point at;
    Point handle;  ///< Inside the cell. The road heads for it.
    bool is_gap;
};

Portal portal_of(const Grid& grid, CellId cell, EdgeId edge) {
    const Point at = grid.edges[edge].course.middle();
    const Point to_centre = grid.centres[cell] - at;
    Point heading = to_centre;
    if (grid.polar) {
        const Point square_on = grid.outward(edge);
        heading = square_on * dot(square_on, to_centre);
    }
    return {at, at + heading * handle_share, grid.edges[edge].second == outside};
}

/// Continues a path that is at `from` to `to`, straight if it can.
void run_between(Path& path, const Portal& from, const Portal& to) {
    const Point run = to.at - from.at;
    if (std::abs(cross(run, from.handle - from.at)) + std::abs(cross(run, to.handle - to.at)) < 1e-3)
        return path.extend_to(to.at);
    path.curve_to(from.handle, to.handle, to.at);
}

Portal hub_of(const Grid& grid, CellId cell) {
    return {grid.centres[cell], grid.centres[cell], false};
}

class RoadBuilder {
public:
    RoadBuilder(const Puzzle& puzzle, const ArtOptions& options)
        : puzzle_(puzzle),
          grid_(puzzle.maze.grid()),
          gates_(puzzle.all_gates()),
          via_centres_(options.has_marks),
          has_clearings_(!options.with_places) {
        for (const EdgeId edge : grid_.rim) {
            if (puzzle.maze.is_open(edge) && std::ranges::count(gates_, edge, &Gate::gap) == 0)
                room_doors_.push_back(edge);
        }
    }

    Roads build() && {
        for (CellId cell = 0; cell < grid_.size(); ++cell) add_cell(cell);
        for (const Piece& piece : puzzle_.pieces) {
            if (has_clearings_ && !piece.passage) add_clearing(piece.cell);
        }
        return {kept(std::move(network_)),
                {kept(std::move(mouths_)), kept(std::move(mouths_surface_))},
                {kept(std::move(bridges_)), kept(std::move(bridges_surface_))}};
    }

private:
    void add_cell(CellId cell) {
        std::vector<Portal> ways;
        std::vector<Portal> tunnel;
        for (const Link link : grid_.neighbours(cell)) {
            if (!puzzle_.maze.is_wall(link.edge))
                (puzzle_.maze.passes_under(cell, link) ? tunnel : ways)
                    .push_back(portal_of(grid_, cell, link.edge));
        }
        for (const EdgeId door : room_doors_) {
            if (grid_.edges[door].first == cell) ways.push_back(add_doorway(cell, door));
        }
        bool is_end = false;
        for (const Gate& gate : gates_) {
            is_end |= gate.cell == cell;
            if (gate.cell == cell && gate.gap) ways.push_back(add_gap(cell, *gate.gap));
        }
        if (!tunnel.empty()) {
            join(tunnel[0], tunnel[1]);
            const Point over = (ways[1].at - ways[0].at) * overlap;
            add_polyline(bridges_, {ways[0].at + over, ways[1].at - over});
            add_polyline(bridges_surface_, {ways[0].at, ways[1].at});
        }
        for (std::size_t one = 0; one < ways.size(); ++one) {
            if (via_centres_ || is_end || ways.size() != 2) join(hub_of(grid_, cell), ways[one]);
            for (std::size_t other = 0; other < one; ++other) join(ways[other], ways[one]);
        }
    }

    /// Gives a token nearly all of its cell, by two rings of road that merge into a disc.
    void add_clearing(CellId cell) {
        constexpr double verge = 0.02;
        const double beyond = std::min(grid_.clear_radius(cell), 0.5) - verge - road_width(grid_) / 2;
        Path ring;
        ring.move_to({0, -1});
        ring.arc_by(1);
        for (const double radius : {beyond / 2, beyond}) network_.append(ring, {grid_.centres[cell], radius});
    }

    /// The road runs on to the middle of the room, whose corners are round.
    Portal add_doorway(CellId cell, EdgeId door) {
        Portal portal = portal_of(grid_, cell, door);
        const Box& room =
            *std::ranges::find_if(grid_.land->rooms, [&](const Box& one) { return lies_in(one, portal.at); });
        const Point way = grid_.outward(door);
        network_.move_to(portal.at);
        bend_to(network_, portal.at, portal.at + way * dot(room.centre() - portal.at, way), room.centre());
        portal.is_gap = false;
        return portal;
    }

    /// A road must cut right through a true curve, which is drawn whole.
    Portal add_gap(CellId cell, EdgeId gap) {
        const Portal portal = portal_of(grid_, cell, gap);
        const Point onward = unit(portal.at - portal.handle);
        const double beyond = grid_.tracery ? mouth_length : 0;
        if (beyond > 0) add_polyline(mouths_, {portal.at - onward * overlap, portal.at + onward * beyond});
        add_polyline(mouths_surface_,
                     {portal.at - onward * overlap, portal.at + onward * (beyond + overlap)});
        return portal;
    }

    void join(const Portal& from, const Portal& to) {
        const auto add_to = [&](Path& path) {
            path.move_to(from.at);
            run_between(path, from, to);
        };
        if (!to.is_gap) return add_to(network_);
        add_to(mouths_);
        add_to(mouths_surface_);
    }

    const Puzzle& puzzle_;
    const Grid& grid_;
    std::vector<Gate> gates_;
    bool via_centres_;
    bool has_clearings_;  ///< A scene's roads are wider, and two clearings would meet.
    std::vector<EdgeId> room_doors_;
    Path network_;
    Path mouths_;
    Path mouths_surface_;
    Path bridges_;
    Path bridges_surface_;
};

}  // namespace

double road_width(const Grid& grid) {
    if (grid.tracery) return traced_corridor;
    return grid.polar ? ring_road : woven_corridor;
}

Roads draw_roads(const Puzzle& puzzle, const ArtOptions& options) {
    return RoadBuilder(puzzle, options).build();
}

Path draw_route_as_a_road(const Puzzle& puzzle, const ArtOptions& options, Path& underpasses) {
    const Grid& grid = puzzle.maze.grid();
    const std::vector<CellId>& route = puzzle.route;
    const std::optional<EdgeId>& entrance = puzzle.gates.start.gap;
    Portal in = entrance ? portal_of(grid, route.front(), *entrance) : hub_of(grid, route.front());
    Path path;
    path.move_to(in.at);
    for (std::size_t step = 0; step < route.size(); ++step) {
        const CellId cell = route[step];
        const bool is_last = step + 1 == route.size();
        const Portal out = portal_of(
            grid, cell,
            is_last ? puzzle.gates.finish.gap.value() : puzzle.maze.edge_towards(cell, route[step + 1]));
        if (options.has_marks || is_last || (step == 0 && entrance))
            run_between(path, std::exchange(in, hub_of(grid, cell)), hub_of(grid, cell));
        run_between(path, in, out);
        if (is_last) break;
        in = portal_of(grid, route[step + 1], puzzle.maze.edge_towards(route[step + 1], cell));
        if (in.at == out.at) continue;
        add_polyline(underpasses, {out.at, in.at});
        path.move_to(in.at);
    }
    return path;
}

}  // namespace mazepress
