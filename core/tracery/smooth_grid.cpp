#include "core/tracery/smooth_grid.hpp"

#include <map>
#include <set>

#include "core/geometry/lines.hpp"
#include "core/grid/disjoint_sets.hpp"
#include "core/grid/grid_builder.hpp"
#include "core/tracery/rooms.hpp"

namespace mazepress {
namespace {

/// A part that cannot be reached, and has fewer rooms than this, is absorbed by its neighbours.
constexpr std::size_t least_unreached = 4;

/// A number that rises as a direction turns clockwise from 12 o'clock. Unlike an angle, it is portable.
double bearing(Point way) {
    const double tilt = way.y / (std::abs(way.x) + std::abs(way.y));
    return way.x >= 0 ? tilt : 2 - tilt;
}

class GridTracer {
public:
    GridTracer(const Grid& tiling, Dissection dissection)
        : dissection_(std::move(dissection)),
          rooms_(tiling, dissection_.pieces),
          openings_(find_openings(rooms_)),
          cells_(dissection_.pieces.size(), outside) {}

    std::optional<Grid> run(Joints joints) && {
        number_largest_part();
        rims_ = find_doors(rooms_, dissection_.rims, [&](PieceId room) { return cells_[room] != outside; });
        std::optional<Grid> grid = connect_cells();
        if (!grid) return grid;

        tracery_.joints = joints;
        tracery_.islets = std::move(dissection_.islets);
        trace_walls(*grid);
        trace_rims(*grid);
        std::vector<Box> cover;
        for (const std::vector<RimSide>& rim : dissection_.rims) {
            Polyline line{rim.front().from};
            for (const RimSide& side : rim) line.push_back(side.to);
            add_cover(line, cover);
        }
        for (const Box& box : cover) grid->bounds = grid->bounds.joined(box);
        grid->rim_cover = std::make_shared<const std::vector<Box>>(std::move(cover));
        grid->largest_lost_piece = largest_lost_piece_;
        grid->tracery = std::make_shared<const Tracery>(std::move(tracery_));
        return grid;
    }

private:
    void number_largest_part() {
        DisjointSets parts(cells_.size());
        for (const Opening& opening : openings_) parts.join(opening.first, opening.second);
        const std::vector<PieceId> all = rooms_.all();
        std::vector<std::size_t> sizes(cells_.size());
        for (const PieceId room : all) ++sizes[parts.find(room)];
        const auto size_of = [&](PieceId room) { return sizes[parts.find(room)]; };
        const CellId largest = parts.find(std::ranges::max(all, {}, size_of));

        std::vector<PieceId> scraps;
        for (const PieceId room : all) {
            if (parts.find(room) == largest) {
                cells_[room] = static_cast<CellId>(kept_.size());
                kept_.push_back(room);
            } else {
                largest_lost_piece_ = std::max(largest_lost_piece_, size_of(room));
                if (size_of(room) < least_unreached) scraps.push_back(room);
            }
        }
        const auto is_absorbed = [&](PieceId scrap) {
            const PieceId host =
                rooms_.closest_neighbour(scrap, [&](PieceId room) { return cells_[room] != outside; });
            if (host != outside) rooms_.absorb(host, scrap);
            return host != outside;
        };
        while (std::erase_if(scraps, is_absorbed) > 0) {
        }
        std::erase_if(openings_, [&](const Opening& opening) { return cells_[opening.first] == outside; });
    }

    std::optional<Grid> connect_cells() const {
        struct Way {
            CellId beyond;
            Segment span;
        };
        std::vector<std::vector<Way>> ways(kept_.size());
        for (const Opening& opening : openings_) {
            ways[cells_[opening.first]].push_back({cells_[opening.second], opening.span()});
            ways[cells_[opening.second]].push_back({cells_[opening.first], opening.span()});
        }
        std::set<PieceId> with_doors;
        for (const std::vector<RimStretch>& rim : rims_) {
            for (const RimStretch& stretch : rim) {
                if (stretch.door_of == outside) continue;
                ways[cells_[stretch.door_of]].push_back(
                    {outside, {stretch.points.front(), stretch.points.back()}});
                with_doors.insert(stretch.door_of);
            }
        }
        if (with_doors.size() < 2) return std::nullopt;

        GridBuilder builder(kept_.size(), 6);
        for (CellId cell = 0; cell < kept_.size(); ++cell) {
            const Point centre = rooms_[kept_[cell]].centre;
            builder.add_cell(centre);
            std::ranges::stable_sort(ways[cell], {}, [&](const Way& way) {
                return bearing(midpoint(way.span.from, way.span.to) - centre);
            });
            for (const Way& way : ways[cell])
                builder.add_side(way.beyond, Course::straight(way.span.from, way.span.to, 0, 0));
        }
        return std::move(builder).finish();
    }

    std::uint32_t node_at(Point at) {
        const auto [entry, is_new] =
            nodes_.try_emplace({at.x, at.y}, static_cast<std::uint32_t>(nodes_.size()));
        if (is_new) tracery_.nodes.emplace_back(at);
        return entry->second;
    }

    void trace_walls(const Grid& grid) {
        for (const PieceId room : kept_) {
            tracery_.clear_radii.push_back(static_cast<float>(rooms_[room].clear_radius));
            tracery_.is_whole.push_back(rooms_[room].is_whole);
            const auto own_openings = std::ranges::equal_range(openings_, room, {}, &Opening::first);
            for (const PieceSide& side : rooms_[room].sides) {
                const PieceId other = rooms_.room_of(side.beyond);
                if (other == outside || cells_[other] < cells_[room] || side.from == side.to) continue;
                Tracery::Wall& wall = tracery_.walls.emplace_back(
                    Tracery::Wall{{node_at(side.from), node_at(side.to)}, std::nullopt});
                const auto opening = std::ranges::find(own_openings, other, &Opening::second);
                if (opening != own_openings.end() &&
                    std::ranges::count(opening->walls, side.from, &Segment::from) > 0) {
                    wall.edge =
                        std::ranges::find(grid.neighbours(cells_[room]), cells_[other], &Link::cell)->edge;
                }
            }
        }
        for (PieceId piece = 0; piece < cells_.size(); ++piece) {
            if (cells_[rooms_.room_of(piece)] != outside) continue;
            Polyline& area = tracery_.unreached.emplace_back();
            for (const PieceSide& side : dissection_.pieces[piece].sides) area.push_back(side.from);
        }
    }

    void trace_rims(const Grid& grid) {
        for (std::vector<RimStretch>& rim : rims_) {
            std::vector<Tracery::Stretch>& stretches = tracery_.rims.emplace_back();
            for (RimStretch& stretch : rim) {
                std::optional<EdgeId> door;
                if (stretch.door_of != outside) {
                    const auto own =
                        std::ranges::equal_range(grid.doors, cells_[stretch.door_of], {},
                                                 [&](EdgeId edge) { return grid.edges[edge].first; });
                    door = std::ranges::min(own, {}, [&](EdgeId edge) {
                        return length(stretch.points.front() - grid.edges[edge].course.from);
                    });
                }
                stretches.push_back({std::move(stretch.points), door});
            }
        }
    }

    Dissection dissection_;
    Rooms rooms_;
    std::vector<Opening> openings_;
    std::vector<CellId> cells_;  ///< Each room's number in the grid, or `outside`.
    std::vector<PieceId> kept_;  ///< Each cell's room.
    std::size_t largest_lost_piece_ = 0;
    std::vector<std::vector<RimStretch>> rims_;
    std::map<std::pair<double, double>, std::uint32_t> nodes_;
    Tracery tracery_;
};

}  // namespace

std::optional<Grid> smooth_grid(const Grid& tiling, const std::vector<Polyline>& contours, Joints joints) {
    std::optional<Dissection> dissection = dissect(tiling, contours);
    if (!dissection || dissection->pieces.empty()) return std::nullopt;
    return GridTracer(tiling, std::move(*dissection)).run(joints);
}

}  // namespace mazepress
