#include "core/flow/partitions.hpp"

namespace mazepress::flow {

namespace {

/// A disc of this radius is rolled round each floor. Where it cannot touch the border, the floor is too
/// narrow.
constexpr double roller = least_apart / 2;

/// A blind corner needs no wall, unless the roller misses more than this much of its border.
constexpr double longest_corner = 2.4;

/// Where the roller touches a border, and what else is in its way there.
struct Roll {
    Point foot;
    std::optional<Point> obstacle;
};

std::vector<Roll> roll_round(const WallPlan& plan, const std::vector<Side>& cycle) {
    constexpr double play = 0.01;
    constexpr double longest_roll = 0.1;
    constexpr double widest_swing = 0.25;
    std::vector<Roll> rolls;
    const auto touch = [&](Point foot, Point inward) {
        const auto obstacle = plan.nearest(foot + inward * (roller + bold_wall_spread), roller - play);
        rolls.push_back({foot, obstacle ? std::optional(obstacle->at) : std::nullopt});
    };
    Point before = plan.heading_of(cycle.back());
    for (const Side side : cycle) {
        const auto [from, to] = plan.line_of(side);
        const Point heading = plan.heading_of(side);
        // Round a tip, the roller swings from one wall to the next.
        const Point tip = before - heading;
        if (cross(before, heading) < 0 && length(tip) > widest_swing) {
            for (const Point inward : {right_of(before) + unit(tip), tip, right_of(heading) + unit(tip)})
                touch(from, unit(inward));
        }
        const int stops = 1 + static_cast<int>(length(to - from) / longest_roll);
        for (int stop = 0; stop < stops; ++stop)
            touch(from + (to - from) * ((stop + 0.5) / stops), right_of(heading));
        before = heading;
    }
    return rolls;
}

/// The lines across the mouths of the narrow parts.
std::vector<Segment> mouths_along(std::vector<Roll> rolls) {
    constexpr double same_mouth = 0.3;
    const auto is_blocked = [](const Roll& roll) { return roll.obstacle.has_value(); };
    const auto first_free = std::ranges::find_if_not(rolls, is_blocked);
    if (first_free == rolls.end()) return {};
    std::ranges::rotate(rolls, first_free);
    rolls.push_back(rolls.front());

    std::vector<Segment> mouths;
    for (auto first = rolls.begin(); (first = std::find_if(first, rolls.end(), is_blocked)) != rolls.end();) {
        const auto end = std::find_if_not(first, rolls.end(), is_blocked);
        const Segment in{first[-1].foot, first->obstacle.value()};
        const Segment out{end->foot, end[-1].obstacle.value()};
        double missed = 0;
        for (; first != end; ++first) missed += length(first[1].foot - first->foot);
        const bool is_blind = length(in.to - out.from) < same_mouth && length(out.to - in.from) < same_mouth;
        if (!is_blind) {
            mouths.insert(mouths.end(), {in, out});
        } else if (missed > longest_corner) {
            mouths.push_back({in.from, out.from});
        }
    }
    return mouths;
}

void shut(WallPlan& plan, const Segment& mouth, AreaId area) {
    constexpr double narrowest_gap = 0.01;
    constexpr double shut_already = 0.3;
    constexpr double snap = 0.05;
    const double width = length(mouth.to - mouth.from);
    const auto is_neck = [&](WallId wall) {
        return plan[wall].kind == WallKind::neck && plan[wall].areas[0] == area;
    };
    if (width < narrowest_gap || plan.nearest(midpoint(mouth.from, mouth.to), shut_already, is_neck)) return;

    // Both ends are found from the middle, so that the neck crosses no wall.
    const Point middle = midpoint(mouth.from, mouth.to);
    std::array<NodeId, 2> ends{};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const Point towards = end == 0 ? mouth.from : mouth.to;
        std::optional<Touch> touch = plan.cast(middle, unit(towards - middle), width / 2);
        if (!touch) touch = plan.nearest(towards, 0);
        if (!touch) return;
        ends[end] = plan.node_at(*touch, snap);
    }
    const auto joins_them = [&](Side side) { return plan.end_of(side) == ends[1]; };
    if (ends[0] != ends[1] && std::ranges::none_of(plan.sides_from(ends[0]), joins_them))
        plan.add({ends, WallKind::neck, {area, area}});
}

}  // namespace

void shut_necks(WallPlan& plan, const Floors& floors) {
    std::vector<std::pair<Segment, AreaId>> mouths;
    for (const std::vector<Side>& cycle : plan.cycles()) {
        const AreaId area = plan.area_beside(cycle.front());
        if (!floors[area]) continue;
        for (const Segment& mouth : mouths_along(roll_round(plan, cycle))) mouths.emplace_back(mouth, area);
    }
    for (const auto& [mouth, area] : mouths) shut(plan, mouth, area);
}

}  // namespace mazepress::flow
