#include "core/flow/wall_plan.hpp"

#include <cassert>

namespace mazepress::flow {

namespace {

/// A number from 0 to 4 that rises as `way` turns clockwise. Unlike an angle, it is portable.
double bearing_of(Point way) {
    if (way == Point{}) return 0;
    const double tilt = way.x / (std::abs(way.x) + std::abs(way.y));
    return way.y >= 0 ? 1 - tilt : 3 + tilt;
}

}  // namespace

WallPlan::WallPlan(const Box& bounds)
    : bounds_(bounds),
      columns_(static_cast<int>(bounds.width()) + 1),
      rows_(static_cast<int>(bounds.height()) + 1),
      buckets_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {
    constexpr std::size_t usual_walls_in_a_bucket = 8;
    for (std::vector<WallId>& bucket : buckets_) bucket.reserve(2 * usual_walls_in_a_bucket);
    nodes_.reserve(usual_walls_in_a_bucket * buckets_.size());
    walls_.reserve(usual_walls_in_a_bucket * buckets_.size());
}

NodeId WallPlan::add_node(Point at) {
    nodes_.push_back({at});
    return node_count() - 1;
}

NodeId WallPlan::shared_node(Point at) {
    // The fineness is no round number, so that a tiling's corners do not fall between two of its steps.
    constexpr double steps_to_a_cell = 4093.137;
    const auto whole = [](double offset) {
        return static_cast<std::int64_t>(offset * steps_to_a_cell + 0.3183);
    };
    const auto [entry, is_new] =
        shared_.try_emplace(whole(at.x - bounds_.left) << 32 | whole(at.y - bounds_.top), node_count());
    return is_new ? add_node(at) : entry->second;
}

void WallPlan::attach(Side side) {
    Node& node = nodes_[start_of(side)];
    assert(node.count < node.sides.size());
    node.sides[node.count++] = side;
}

void WallPlan::detach(Side side) {
    Node& node = nodes_[start_of(side)];
    *std::ranges::find(node.sides, side) = node.sides[node.count - 1];
    --node.count;
}

WallId WallPlan::add(const Wall& wall) {
    const WallId id = wall_count();
    walls_.push_back(wall);
    attach({id, 0});
    attach({id, 1});
    for_each_bucket(Box::spanning(at(wall.ends[0]), at(wall.ends[1])),
                    [&](std::size_t bucket) { buckets_[bucket].push_back(id); });
    return id;
}

void WallPlan::remove(WallId wall) {
    detach({wall, 0});
    detach({wall, 1});
    walls_[wall].is_gone = true;
}

NodeId WallPlan::node_at(const Touch& touch, double snap) {
    constexpr double shortest_wall = 0.02;
    for (const std::uint32_t start : {0U, 1U}) {
        for (Side side{touch.wall, start}; length(at(end_of(side)) - touch.at) < snap; side = next(side)) {
            if (sides_from(end_of(side)).size() != 2) {
                if (has_room_at(end_of(side))) return end_of(side);
                break;
            }
            if (next(side).wall == touch.wall) break;
        }
    }
    Wall rest = walls_[touch.wall];
    for (const NodeId end : rest.ends) {
        if (length(at(end) - touch.at) < shortest_wall && has_room_at(end)) return end;
    }
    detach({touch.wall, 1});
    rest.ends[0] = walls_[touch.wall].ends[1] = add_node(touch.at);
    attach({touch.wall, 1});
    add(rest);
    return rest.ends[0];
}

Side WallPlan::next(Side side) const {
    const Side back = side.twin();
    const NodeId corner = start_of(back);
    const std::span<const Side> ways = sides_from(corner);
    if (ways.size() <= 2) return ways.front() == back ? ways.back() : ways.front();
    // Even walls that lie along each other have a strict order round the node, so every cycle closes.
    const auto place_of = [&](Side way) {
        const auto rank = static_cast<std::int64_t>(way.index());
        return std::pair(bearing_of(at(end_of(way)) - at(corner)), corner < end_of(way) ? rank : -rank);
    };
    const auto from = place_of(back);
    return *std::ranges::max_element(ways, {}, [&](Side way) {
        const auto place = place_of(way);
        return std::pair(place < from, place);
    });
}

std::vector<Side> WallPlan::cycle_from(Side side) const {
    constexpr std::size_t usual_sides = 16;
    std::vector<Side> cycle{side};
    cycle.reserve(usual_sides);
    for (Side on = next(side); on != side; on = next(on)) cycle.push_back(on);
    return cycle;
}

std::vector<std::vector<Side>> WallPlan::cycles() const {
    std::vector<std::vector<Side>> all;
    std::vector<bool> is_seen(2 * walls_.size());
    for (WallId wall = 0; wall < wall_count(); ++wall) {
        for (const Side first : {Side{wall, 0}, Side{wall, 1}}) {
            if (walls_[wall].is_gone || is_seen[first.index()]) continue;
            for (const Side side : all.emplace_back(cycle_from(first))) is_seen[side.index()] = true;
        }
    }
    return all;
}

Polyline WallPlan::corners_of(std::span<const Side> sides) const {
    Polyline corners;
    corners.reserve(sides.size() + 1);
    for (const Side side : sides) corners.push_back(at(start_of(side)));
    return corners;
}

std::optional<Touch> WallPlan::cast(Point from, Point way, double reach) const {
    constexpr double nearest_counted = 1e-4;
    std::optional<Touch> first;
    for_each_near(Box::spanning(from, from + way * reach), [&](WallId wall) {
        const auto [start, end] = line_of({wall, 0});
        const double before = cross(way, start - from);
        const double after = cross(way, end - from);
        if ((before <= 0) == (after <= 0)) return;
        const Point on = start + (end - start) * (before / (before - after));
        const double distance = dot(on - from, way);
        if (distance < nearest_counted || distance >= reach) return;
        first = Touch{wall, on, distance};
        reach = distance;
    });
    return first;
}

}  // namespace mazepress::flow
