#include "core/flow/partitions.hpp"
#include "core/geometry/lines.hpp"

namespace mazepress::flow {

namespace {

/// A new wall ends at a junction if one is this near, so that no wall is left as a mere knot between the two.
constexpr double snap_to_junction = 0.3;
constexpr double longest_rung = 2.6;
constexpr double farthest_extension = 1.5;

// The shortest room between two rungs. One that is in line with its neighbour's may be a little shorter.
constexpr double shortest_room = 0.92;
constexpr double shortest_room_in_line = 0.84;

/// The sine of the shallowest angle at which a rung meets a wall.
constexpr double least_steepness = 0.6;

bool is_loose(const WallPlan& plan, NodeId node) {
    return plan.sides_from(node).size() == 1;
}

/// Adds a wall from a node to a touch, and returns its far end. None if it would lie along or across another.
std::optional<NodeId> join(WallPlan& plan, NodeId from, const Touch& to, WallKind kind, AreaId area) {
    constexpr double short_of_the_end = 0.01;
    constexpr double alongside = 0.94;
    const NodeId end = plan.node_at(to, snap_to_junction);
    if (end == from || !plan.has_room_at(from) || !plan.has_room_at(end)) return std::nullopt;
    const Point run = plan.at(end) - plan.at(from);
    const auto has_wall_along = [&](NodeId node, Point way) {
        return std::ranges::any_of(plan.sides_from(node),
                                   [&](Side side) { return dot(plan.heading_of(side), way) > alongside; });
    };
    if (has_wall_along(from, unit(run)) || has_wall_along(end, unit(run) * -1) ||
        plan.cast(plan.at(from), unit(run), length(run) - short_of_the_end))
        return std::nullopt;
    plan.add({{from, end}, kind, {area, area}});
    return end;
}

/// Another loose end that this one points at, and that points back.
std::optional<Touch> facing_end(const WallPlan& plan, NodeId node, Point heading) {
    constexpr double head_on = 0.8;
    const Point from = plan.at(node);
    const auto faces_it = [&](Side side) {
        const NodeId end = plan.end_of(side);
        if (end == node || !is_loose(plan, end)) return false;
        const Point way = unit(plan.at(end) - from);
        return dot(way, heading) > head_on && dot(way, plan.heading_of(side)) < -head_on;
    };
    return plan.nearest(from, farthest_extension, [&](WallId wall) {
        return faces_it({wall, 0}) || faces_it({wall, 1});
    });
}

bool extend(WallPlan& plan, NodeId node) {
    const Side last = plan.sides_from(node).front().twin();
    const Point heading = plan.heading_of(last);
    std::optional<Touch> ahead = facing_end(plan, node, heading);
    if (!ahead) ahead = plan.cast(plan.at(node), heading, farthest_extension);
    return ahead && join(plan, node, *ahead, plan[last.wall].kind, plan.area_beside(last));
}

/// Takes a wall away, from its loose end back to the nearest junction.
void prune(WallPlan& plan, NodeId node) {
    while (is_loose(plan, node)) {
        const Side side = plan.sides_from(node).front();
        node = plan.end_of(side);
        plan.remove(side.wall);
    }
}

void tie_to_both_sides(WallPlan& plan, NodeId node) {
    const Side last = plan.sides_from(node).front();
    for (const double hand : {1.0, -1.0}) {
        if (const auto beside =
                plan.cast(plan.at(node), right_of(plan.heading_of(last)) * hand, longest_rung))
            join(plan, node, *beside, WallKind::rung, plan.area_beside(last));
    }
}

/// True if a rung on this line would leave a room of at least this length on either side.
bool leaves_rooms(const WallPlan& plan, const Segment& rung, double least) {
    constexpr double at_the_ends = 0.6;
    const Point run = rung.to - rung.from;
    for (const auto& [along, reach] : {std::pair(0.5, least), {0.25, at_the_ends}, {0.75, at_the_ends}}) {
        for (const double hand : {1.0, -1.0}) {
            if (plan.cast(rung.from + run * along, right_of(unit(run)) * hand, reach)) return false;
        }
    }
    return true;
}

/// The direction in which a rung leaves the end of a side, into its room. None if the wall turns a corner
/// there.
std::optional<Point> square_to(const WallPlan& plan, Side side) {
    constexpr double gentlest_corner = 0.75;
    const Point in = plan.heading_of(side);
    const Point out = plan.heading_of(plan.next(side));
    if (dot(in, out) > gentlest_corner) return right_of(unit(in + out));
    return cross(in, out) < 0 ? std::optional(unit(in - out)) : std::nullopt;
}

/// Lays a rung from the end of a side, and more in line with it across the lanes beyond.
void lay_rungs_from(WallPlan& plan, Side side) {
    for (double least = shortest_room;; least = shortest_room_in_line) {
        const NodeId node = plan.end_of(side);
        const std::optional<Point> way = square_to(plan, side);
        const std::optional<Touch> across = way ? plan.cast(plan.at(node), *way, longest_rung) : std::nullopt;
        if (!across || across->distance < flowing_corridor || plan[across->wall].kind == WallKind::rung ||
            std::abs(cross(*way, plan.heading_of({across->wall, 0}))) < least_steepness ||
            !leaves_rooms(plan, {plan.at(node), across->at}, least))
            return;
        const std::optional<NodeId> end = join(plan, node, *across, WallKind::rung, plan.area_beside(side));
        if (!end) return;
        side = plan.next({plan.wall_count() - 1, 0}).twin();
        if (plan[side.wall].kind != WallKind::lane || plan[plan.next(side).wall].kind != WallKind::lane)
            return;
    }
}

/// True if a wall that crosses the lane is so near behind or ahead that no rung could stand here.
bool is_beside_a_rung(const WallPlan& plan, Side side) {
    return plan[plan.next(side).wall].kind == WallKind::rung ||
           plan[plan.next(plan.next(side)).wall].kind == WallKind::rung;
}

void tie_islands(WallPlan& plan, const Floors& floors) {
    for (const std::vector<Side>& cycle : plan.cycles()) {
        const AreaId area = plan.area_beside(cycle.front());
        if (!floors[area] || area_of(plan.corners_of(cycle)) > 1e-9) continue;
        const NodeId leftmost = plan.start_of(
            std::ranges::min(cycle, {}, [&](Side side) { return plan.at(plan.start_of(side)).x; }));
        const std::optional<Touch> shore = plan.cast(plan.at(leftmost), {-1, 0}, plan.bounds().width());
        if (shore && plan.has_room_at(leftmost))
            plan.add({{leftmost, plan.node_at(*shore, 0)}, WallKind::rung, {area, area}});
    }
}

}  // namespace

void tie_loose_ends(WallPlan& plan) {
    const NodeId nodes = plan.node_count();
    for (NodeId node = 0; node < nodes; ++node) {
        if (is_loose(plan, node)) extend(plan, node);
    }
    for (NodeId node = 0; node < nodes; ++node) {
        if (!is_loose(plan, node)) continue;
        if (plan[plan.sides_from(node).front().wall].kind == WallKind::tile) {
            prune(plan, node);
        } else {
            tie_to_both_sides(plan, node);
        }
    }
}

void add_rungs(WallPlan& plan, const Floors& floors) {
    const WallId walls = plan.wall_count();
    for (const WallKind kind : {WallKind::lane, WallKind::border}) {
        for (WallId wall = 0; wall < walls; ++wall) {
            if (plan[wall].is_gone || plan[wall].kind != kind) continue;
            for (const Side side : {Side{wall, 0}, Side{wall, 1}}) {
                if (floors[plan.area_beside(side)] && !is_beside_a_rung(plan, side))
                    lay_rungs_from(plan, side);
            }
        }
    }
    // A rung may have passed just in front of an end that could not be tied, which would leave a crack.
    for (NodeId node = 0; node < plan.node_count(); ++node) {
        if (is_loose(plan, node) && !extend(plan, node)) prune(plan, node);
    }
    tie_islands(plan, floors);
}

}  // namespace mazepress::flow
