#include "core/flow/flowing_grid.hpp"

#include "core/flow/doors.hpp"
#include "core/flow/ground_plan.hpp"
#include "core/flow/pinches.hpp"
#include "core/geometry/lines.hpp"
#include "core/grid/disjoint_sets.hpp"
#include "core/grid/grid_builder.hpp"
#include "core/grid/tracery.hpp"

namespace mazepress {

namespace flow {

namespace {

constexpr std::size_t fewest_cells = 12;

/// Passages run along a lane far more often than across it.
std::uint8_t ease_of(WallKind kind) {
    constexpr std::uint8_t along = 120;
    constexpr std::uint8_t between_tiles = 30;
    constexpr std::uint8_t across = 6;
    if (kind == WallKind::rung) return along;
    return kind == WallKind::tile ? between_tiles : across;
}

std::shared_ptr<const Path> path_round(const std::vector<Polyline>& loops) {
    Path path;
    for (const Polyline& loop : loops) add_polyline(path, loop);
    return std::make_shared<const Path>(std::move(path));
}

/// Turns the chambers of a plan into the cells of a grid.
class Assembler {
public:
    Assembler(const FlowBrief& brief, GroundPlan ground)
        : ground_(std::move(ground)),
          floors_(ground_.floors()),
          laid_(lay_walls(ground_, floors_, brief)),
          chambers_(chambers_without_pinches(laid_.plan, floors_)),
          doorways_(chosen_doorways(plan_, chambers_)),
          cells_(chambers_.all().size(), outside),
          edges_(plan_.wall_count()),
          has_cells_(ground_.mosaic.areas.size()),
          has_background_(brief.subject && brief.background) {}

    std::optional<Grid> run() && {
        if (doorways_.empty()) return std::nullopt;
        number_largest_part();
        const std::vector<Doorway> entrances = chosen_entrances(plan_, chambers_, kept_);
        if (kept_.size() < fewest_cells || entrances.empty() ||
            entrances.front().chambers == entrances.back().chambers)
            return std::nullopt;
        doorways_.insert(doorways_.end(), entrances.begin(), entrances.end());

        Grid grid = connect_cells();
        trace_walls();
        std::vector<Box> cover = trace_rims();
        paint();
        for (const Box& box : cover) grid.bounds = grid.bounds.joined(box);
        grid.rim_cover = std::make_shared<const std::vector<Box>>(std::move(cover));
        grid.largest_lost_piece = largest_lost_piece_;
        grid.tracery = std::make_shared<const Tracery>(std::move(tracery_));
        grid.flow = std::make_shared<const Flow>(std::move(flow_));
        return grid;
    }

private:
    CellId cell_of(ChamberId chamber) const { return chamber == no_chamber ? outside : cells_[chamber]; }

    void number_largest_part() {
        DisjointSets parts(cells_.size());
        for (const Doorway& doorway : doorways_) parts.join(doorway.chambers[0], doorway.chambers[1]);
        std::vector<std::size_t> sizes(cells_.size());
        for (ChamberId id = 0; id < cells_.size(); ++id) ++sizes[parts.find(id)];
        const auto largest = std::ranges::max_element(sizes);
        for (ChamberId id = 0; id < cells_.size(); ++id) {
            if (parts.find(id) != static_cast<ChamberId>(largest - sizes.begin())) continue;
            const Chamber& chamber = chambers_.all()[id];
            cells_[id] = static_cast<CellId>(kept_.size());
            kept_.push_back(id);
            has_cells_[chamber.area] = true;
            flow_.is_in_background.push_back(has_background_ && chamber.area == ground_.background);
            tracery_.clear_radii.push_back(static_cast<float>(chamber.clear_radius));
        }
        tracery_.is_whole.resize(kept_.size());
        *largest = 0;
        largest_lost_piece_ = std::ranges::max(sizes);
        std::erase_if(doorways_,
                      [&](const Doorway& doorway) { return cells_[doorway.chambers[0]] == outside; });
    }

    Grid connect_cells() {
        std::vector<std::vector<const Doorway*>> ways(kept_.size());
        for (const Doorway& doorway : doorways_) {
            for (const ChamberId chamber : doorway.chambers) {
                if (chamber != no_chamber) ways[cells_[chamber]].push_back(&doorway);
            }
        }
        GridBuilder builder(kept_.size(), 4);
        for (CellId cell = 0; cell < kept_.size(); ++cell) {
            builder.add_cell(chambers_.all()[kept_[cell]].centre);
            for (const Doorway* way : ways[cell]) {
                const std::size_t own = cells_[way->chambers[0]] == cell ? 0 : 1;
                const CellId other = cell_of(way->chambers[1 - own]);
                builder.add_side(other, Course::straight(plan_.at(plan_.start_of(way->sides.front())),
                                                         plan_.at(plan_.end_of(way->sides.back())), 0, 0));
                // The builder numbers the edges in the order in which their first cells name them.
                if (other < cell) continue;
                for (const Side side : way->sides)
                    edges_[side.wall] = static_cast<EdgeId>(flow_.passages.size());
                flow_.passages.push_back({{way->porches[own], way->porches[1 - own]},
                                          way->gate,
                                          ease_of(plan_[way->sides.front().wall].kind)});
            }
        }
        return std::move(builder).finish();
    }

    bool is_on_rim(WallId wall) const { return std::ranges::count(plan_[wall].areas, Mosaic::paper) > 0; }

    /// A picture's borders are bold, except round the details within it, which a bold line would swamp.
    Tracery::Line line_of(const Wall& wall) const {
        if (wall.kind == WallKind::lane || wall.kind == WallKind::rung) return Tracery::Line::flowing;
        const auto has_cells = [&](AreaId area) { return static_cast<bool>(has_cells_[area]); };
        const bool is_bold =
            wall.kind == WallKind::border && (std::ranges::all_of(wall.areas, has_cells) ||
                                              std::ranges::count(wall.areas, ground_.background) > 0);
        return is_bold ? Tracery::Line::bold : Tracery::Line::plain;
    }

    void trace_walls() {
        for (NodeId node = 0; node < plan_.node_count(); ++node) tracery_.nodes.emplace_back(plan_.at(node));
        // Two walls that meet on the rim must not be drawn as one round corner, so each gets its own node.
        const auto end_at = [&](NodeId node) {
            if (std::ranges::none_of(plan_.sides_from(node), [&](Side side) { return is_on_rim(side.wall); }))
                return node;
            tracery_.nodes.emplace_back(plan_.at(node));
            return static_cast<NodeId>(tracery_.nodes.size() - 1);
        };
        for (WallId id = 0; id < plan_.wall_count(); ++id) {
            const Wall& wall = plan_[id];
            if (wall.is_gone || is_on_rim(id)) continue;
            const bool bounds_a_cell = cell_of(chambers_.beside({id, 0})) != outside ||
                                       cell_of(chambers_.beside({id, 1})) != outside;
            if (bounds_a_cell || wall.kind == WallKind::border)
                tracery_.walls.push_back(
                    {{end_at(wall.ends[0]), end_at(wall.ends[1])}, edges_[id], line_of(wall)});
        }
    }

    /// Returns boxes that cover them.
    std::vector<Box> trace_rims() {
        std::vector<Box> cover;
        std::vector<bool> is_traced(plan_.wall_count());
        for (WallId id = 0; id < plan_.wall_count(); ++id) {
            if (!is_on_rim(id) || is_traced[id]) continue;
            std::vector<Side> rim = plan_.cycle_from({id, plan_[id].areas[0] == Mosaic::paper ? 0U : 1U});
            std::ranges::reverse(rim);
            std::vector<Tracery::Stretch>& stretches = tracery_.rims.emplace_back();
            for (const Side side : rim) {
                is_traced[side.wall] = true;
                if (stretches.empty() || stretches.back().door != edges_[side.wall])
                    stretches.push_back({{plan_.at(plan_.end_of(side))}, edges_[side.wall]});
                stretches.back().points.push_back(plan_.at(plan_.start_of(side)));
            }
            for (const Tracery::Stretch& stretch : stretches) add_cover(stretch.points, cover);
        }
        return cover;
    }

    /// A blank shape's parts that hold no cell are shaded, as they are in any outline.
    void mark_unreached() {
        for (ChamberId id = 0; id < cells_.size(); ++id) {
            const Chamber& chamber = chambers_.all()[id];
            if (cells_[id] == outside && !chamber.sides.empty() && chamber.area != Mosaic::paper)
                tracery_.unreached.push_back(plan_.corners_of(chamber.sides));
        }
    }

    void paint() {
        flow_.is_picture = ground_.mosaic.is_picture;
        if (!flow_.is_picture) mark_unreached();
        const auto lay_motif = [&](std::size_t floor, const std::shared_ptr<const Path>& within,
                                   Wash::Tone colour) {
            if (has_cells_[floor] && laid_.motifs[floor])
                flow_.washes.push_back({Wash::Kind::motif, laid_.motifs[floor], colour, within});
        };
        for (std::size_t id = 0; id < ground_.colouring.size(); ++id) {
            const Mosaic::Area& area = ground_.colouring[id];
            const AreaId host = ground_.hosts[id];
            const std::shared_ptr<const Path> whole = path_round(area.loops);
            const Wash::Kind on_a_floor = area.size_as_an_eye() > 0 ? Wash::Kind::feature : Wash::Kind::floor;
            flow_.washes.push_back({has_cells_[host] ? on_a_floor : Wash::Kind::detail, whole, area.colour});
            lay_motif(host, whole, area.colour);
        }
        for (std::size_t id = ground_.colouring.size(); id < has_cells_.size(); ++id)
            lay_motif(id, path_round(ground_.mosaic.areas[id].loops), std::nullopt);
    }

    GroundPlan ground_;
    Floors floors_;
    LaidWalls laid_;
    const WallPlan& plan_ = laid_.plan;
    Chambers chambers_;
    std::vector<Doorway> doorways_;
    std::vector<CellId> cells_;                 ///< Each chamber's number in the grid, or `outside`.
    std::vector<ChamberId> kept_;               ///< Each cell's chamber.
    std::vector<std::optional<EdgeId>> edges_;  ///< The edge that opens each wall.
    std::vector<bool> has_cells_;               ///< For each area.
    bool has_background_;
    std::size_t largest_lost_piece_ = 0;
    Tracery tracery_;
    Flow flow_;
};

}  // namespace

}  // namespace flow

std::optional<Grid> flowing_grid(const FlowBrief& brief) {
    // Thin parts of a picture can cut its floor into pieces. That shows only now, and more borders then go.
    constexpr double least_cells_to_a_square = 0.6;
    constexpr std::size_t times_a_lost_piece = 16;
    const auto cells_in_subject = [](const std::optional<Grid>& grid) {
        return grid ? std::ranges::count(grid->flow->is_in_background, false) : 0;
    };
    std::optional<Grid> best;
    for (const double generosity : {1.0, 1.6, 4.0}) {
        flow::GroundPlan ground(brief, generosity);
        const double wanted = least_cells_to_a_square * ground.floor_wanted;
        std::optional<Grid> grid = flow::Assembler(brief, std::move(ground)).run();
        if (!best || cells_in_subject(grid) > cells_in_subject(best)) best = std::move(grid);
        if (best && static_cast<double>(cells_in_subject(best)) >= wanted &&
            times_a_lost_piece * best->largest_lost_piece <= best->size())
            break;
    }
    return best;
}

}  // namespace mazepress
