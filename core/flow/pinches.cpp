#include "core/flow/pinches.hpp"

#include <algorithm>

#include "core/flow/clearance.hpp"
#include "core/geometry/lines.hpp"

namespace mazepress::flow {

namespace {

/// A gap between a corner that juts into a chamber and another of its walls.
struct Pinch {
    NodeId corner;
    Touch across;
    AreaId area;
};

/// The radius of the largest disc between `count` sides, from `first` on, and the line that joins their ends.
double room_behind(const WallPlan& plan, const std::vector<Side>& sides, std::size_t first, std::size_t count,
                   const Segment& mouth) {
    Polyline pocket{mouth.from};
    for (std::size_t step = 1; step < count; ++step)
        pocket.push_back(plan.at(plan.start_of(sides[(first + step) % sides.size()])));
    pocket.push_back(mouth.to);
    constexpr double least_area = 0.15;
    if (area_of(pocket) < least_area) return 0;
    Clearance walls;
    walls.add(plan, sides);
    const Point middle = walls.roomiest_in(pocket);
    return encloses(pocket, middle) ? walls.room_at(middle) : 0;
}

/// The narrowest pinch in a chamber.
std::optional<Pinch> pinch_in(const WallPlan& plan, const Chamber& chamber) {
    constexpr double least_jut = 0.05;
    constexpr double plainly_wider = 0.02;
    constexpr double facing = 0.3;
    const std::vector<Side>& sides = chamber.sides;
    const std::size_t count = sides.size();
    std::optional<Pinch> narrowest;
    double least = flowing_corridor;
    for (std::size_t at = 0; at < count; ++at) {
        const Side before = sides[(at + count - 1) % count];
        const Point in = plan.heading_of(before);
        const Point out = plan.heading_of(sides[at]);
        if (cross(in, out) > -least_jut && before != sides[at].twin()) continue;
        const Point corner = plan.at(plan.start_of(sides[at]));
        for (std::size_t ahead = 1; ahead + 1 < count; ++ahead) {
            const Side other = sides[(at + ahead) % count];
            const Point on = nearest_on(plan.line_of(other), corner);
            const double width = length(on - corner) - plan[before.wall].spread() - plan[other.wall].spread();
            if (width >= least || on == corner) continue;
            const Point way = unit(on - corner);
            if (dot(way, right_of(plan.heading_of(other))) > -facing || dot(way, in - out) < 0) continue;
            const double room = std::min(room_behind(plan, sides, at, ahead + 1, {corner, on}),
                                         room_behind(plan, sides, at + ahead, count - ahead, {on, corner}));
            if (room < std::max(0.0, width) / 2 + plainly_wider) continue;
            least = width;
            narrowest = Pinch{plan.start_of(sides[at]), {other.wall, on, length(on - corner)}, chamber.area};
        }
    }
    return narrowest;
}

/// False if it could not, as another wall is in the way.
bool shut_pinch(WallPlan& plan, const Pinch& pinch) {
    constexpr double a_little_more = 0.02;
    const Point corner = plan.at(pinch.corner);
    // Another pinch may have split the wall, so it is found again.
    std::optional<Touch> across =
        plan.cast(corner, unit(pinch.across.at - corner), pinch.across.distance + a_little_more);
    if (!across) across = plan.nearest(pinch.across.at, 0);
    if (!across || !plan.has_room_at(pinch.corner)) return false;
    const NodeId end = plan.node_at(*across, 0);
    if (end == pinch.corner) return false;
    plan.add({{pinch.corner, end}, WallKind::neck, {pinch.area, pinch.area}});
    return true;
}

}  // namespace

Chambers chambers_without_pinches(WallPlan& plan, const Floors& floors) {
    constexpr int most_rounds = 3;
    for (int round = 0;; ++round) {
        Chambers chambers(plan, floors);
        std::vector<Pinch> pinches;
        for (const Chamber& chamber : chambers.all()) {
            if (round == most_rounds || !chamber.holds_the_pencil()) continue;
            if (const std::optional<Pinch> pinch = pinch_in(plan, chamber)) pinches.push_back(*pinch);
        }
        bool has_changed = false;
        for (const Pinch& pinch : pinches) has_changed |= shut_pinch(plan, pinch);
        if (!has_changed) return chambers;
    }
}

}  // namespace mazepress::flow
