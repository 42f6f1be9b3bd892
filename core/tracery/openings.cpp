#include <iterator>
#include <map>
#include <utility>

#include "core/grid/grid.hpp"
#include "core/grid/tracery.hpp"
#include "core/tracery/rooms.hpp"

namespace mazepress {
namespace {

// These are in cells. A door's depth is how far the rim may bulge from the line across it.
constexpr double least_opening = 0.5;
constexpr double widest_door = 0.85;
constexpr double deepest_door = 0.15;

/// The run of walls, end to end, whose ends are farthest apart.
std::vector<Segment> widest_run(const std::vector<Segment>& walls) {
    std::vector<Segment> widest;
    double most = 0;
    for (const Segment& first : walls) {
        if (std::ranges::count(walls, first.from, &Segment::to) > 0) continue;
        std::vector<Segment> run{first};
        while (run.size() < walls.size()) {
            const auto next = std::ranges::find(walls, run.back().to, &Segment::from);
            if (next == walls.end()) break;
            run.push_back(*next);
        }
        if (const double width = length(run.back().to - first.from); width > most) {
            most = width;
            widest = std::move(run);
        }
    }
    return widest;
}

bool is_passable(const Rooms& rooms, const Opening& opening) {
    if (opening.walls.empty() || length(opening.span().to - opening.span().from) < least_opening)
        return false;
    const auto is_open = [&](const PieceSide& side) {
        return std::ranges::any_of(opening.walls, [&](const Segment& wall) {
            return std::pair(wall.from, wall.to) == std::pair(side.from, side.to) ||
                   std::pair(wall.to, wall.from) == std::pair(side.from, side.to);
        });
    };
    const Point middle = midpoint(opening.span().from, opening.span().to);
    for (const PieceId from : {opening.first, opening.second}) {
        for (const PieceId room : {opening.first, opening.second}) {
            if (!rooms[room].lets_pass({rooms[from].centre, middle}, traced_corridor, is_open)) return false;
        }
    }
    return true;
}

/// The part of a line between two distances along it.
Polyline part_of(std::span<const RimSide> line, double from, double to) {
    Polyline part;
    double along = 0;
    for (const RimSide& side : line) {
        const double start = std::exchange(along, along + length(side.to - side.from));
        const auto at = [&](double distance) {
            return distance >= along
                       ? side.to
                       : side.from + (side.to - side.from) * ((distance - start) / (along - start));
        };
        if (along < from) continue;
        if (part.empty()) part.push_back(at(from));
        part.push_back(at(to));
        if (along >= to) break;
    }
    return part;
}

/// Cuts one room's unbroken share of a rim in three: before its door, the door, and after it. If the room
/// gets no door there, the share stays whole.
std::vector<RimStretch> with_door(std::span<const RimSide> share, const Rooms& rooms,
                                  const std::function<bool(PieceId)>& is_kept,
                                  const std::vector<Segment>& whole_rim) {
    const PieceId id = rooms.room_of(share.front().piece);
    const Room& room = rooms[id];
    double total = 0;
    std::pair<double, double> nearest{1e18, 0};
    for (const RimSide& side : share) {
        nearest = std::min(nearest, {squared_distance(side, room.centre),
                                     total + length(nearest_on(side, room.centre) - side.from)});
        total += length(side.to - side.from);
    }
    const double width = std::min(widest_door, total);
    const double start = std::clamp(nearest.second - width / 2, 0.0, total - width);
    const double end = std::min(start + width, total);
    std::vector<RimStretch> parts{
        {part_of(share, 0, start)}, {part_of(share, start, end), id}, {part_of(share, end, total)}};

    const Segment span{parts[1].points.front(), parts[1].points.back()};
    const Segment way_in{midpoint(span.from, span.to), room.centre};
    const auto is_in_share = [&](const PieceSide& side) {
        return side.beyond == outside && std::ranges::count(share, side.from, &RimSide::from) > 0;
    };
    const auto leaves_room = [&](const Polyline& jamb) {
        return std::ranges::all_of(jamb, [&](Point at) {
            return squared_distance(way_in, at) >= traced_corridor * traced_corridor / 4;
        });
    };
    const Point along = span.to - span.from;
    // A gap round a tip would cut it off.
    const bool is_flat = std::ranges::all_of(
        parts[1].points, [&](Point at) { return squared_distance(span, at) <= deepest_door * deepest_door; });
    const bool has_door = is_kept(id) && is_flat && length(along) >= least_opening &&
                          cross(along, room.centre - span.from) > 0 && leaves_room(parts[0].points) &&
                          leaves_room(parts[2].points) &&
                          room.lets_pass(way_in, traced_corridor, is_in_share) &&
                          faces_open_paper(whole_rim, way_in.from, unit({along.y, -along.x}));
    return has_door ? parts : std::vector<RimStretch>{{part_of(share, 0, total)}};
}

}  // namespace

std::vector<Opening> find_openings(const Rooms& rooms) {
    const std::vector<PieceId> all = rooms.all();
    std::vector<Opening> openings;
    std::vector<std::size_t> counts(all.empty() ? 0 : all.back() + 1);
    for (const PieceId room : all) {
        std::map<PieceId, std::vector<Segment>> shared;
        for (const PieceSide& side : rooms[room].sides) {
            const PieceId other = rooms.room_of(side.beyond);
            if (other != outside && other > room && side.from != side.to) shared[other].push_back(side);
        }
        for (const auto& [other, walls] : shared) {
            Opening opening{room, other, widest_run(walls)};
            if (std::max(counts[room], counts[other]) == most_neighbours || !is_passable(rooms, opening))
                continue;
            ++counts[room];
            ++counts[other];
            openings.push_back(std::move(opening));
        }
    }
    return openings;
}

std::vector<std::vector<RimStretch>> find_doors(const Rooms& rooms,
                                                const std::vector<std::vector<RimSide>>& rims,
                                                const std::function<bool(PieceId)>& is_kept) {
    std::vector<Segment> whole_rim;
    for (const std::vector<RimSide>& rim : rims) whole_rim.insert(whole_rim.end(), rim.begin(), rim.end());
    std::vector<std::vector<RimStretch>> result;
    for (const std::vector<RimSide>& rim : rims) {
        std::vector<RimStretch>& stretches = result.emplace_back();
        for (auto first = rim.begin(); first != rim.end();) {
            const PieceId room = rooms.room_of(first->piece);
            const auto end = std::find_if(
                first, rim.end(), [&](const RimSide& side) { return rooms.room_of(side.piece) != room; });
            std::ranges::move(with_door({std::exchange(first, end), end}, rooms, is_kept, whole_rim),
                              std::back_inserter(stretches));
        }
    }
    return result;
}

}  // namespace mazepress
