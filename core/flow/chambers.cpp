#include "core/flow/chambers.hpp"

#include <utility>

#include "core/flow/clearance.hpp"
#include "core/geometry/lines.hpp"
#include "core/grid/disjoint_sets.hpp"

namespace mazepress::flow {

namespace {

/// A gap in a border is no wider than this needs, so that the picture's lines stay nearly whole.
constexpr double door_in_a_border = 1.05;
/// A longer wall opens only in its middle.
constexpr double longest_doorway = 2.4;

/// A set of chambers that reach only each other, and are fewer than this, is scrap.
constexpr std::size_t least_part = 4;
constexpr int most_rounds_of_joining = 4;

/// The shares of the way along an opening at which the pencil tries to cross it.
constexpr std::array gate_places{0.5, 0.35, 0.65};

double span_of(const WallPlan& plan, std::span<const Side> run) {
    return length(plan.at(plan.end_of(run.back())) - plan.at(plan.start_of(run.front())));
}

/// The middle of a run, as short as it can be with its ends this far apart.
std::span<const Side> narrowed(const WallPlan& plan, std::span<const Side> run, double least) {
    for (bool at_front = true; run.size() > 1; at_front = !at_front) {
        const std::span<const Side> shorter = run.subspan(at_front ? 1 : 0, run.size() - 1);
        if (span_of(plan, shorter) < least && span_of(plan, run) < longest_doorway &&
            span_of(plan, shorter) < span_of(plan, run))
            break;
        run = shorter;
    }
    return run;
}

/// The point that lies this share of the way along a run.
Point point_along(const WallPlan& plan, std::span<const Side> run, double share) {
    const auto length_of = [&](Side side) { return span_of(plan, {&side, 1}); };
    double left = 0;
    for (const Side side : run) left += share * length_of(side);
    for (const Side side : run) {
        if (left <= length_of(side)) return plan.at(plan.start_of(side)) + plan.heading_of(side) * left;
        left -= length_of(side);
    }
    return plan.at(plan.end_of(run.back()));
}

bool belongs_to_texture(WallKind kind) {
    return kind != WallKind::border && kind != WallKind::neck;
}

}  // namespace

Chambers::Chambers(WallPlan& plan, const Floors& floors)
    : plan_(plan), floors_(floors), owners_(2 * std::size_t{plan.wall_count()}, no_chamber) {
    for (std::vector<Side>& cycle : plan.cycles()) {
        if (area_of(plan.corners_of(cycle)) <= 0) continue;
        const AreaId area = plan.area_beside(cycle.front());
        chambers_.push_back({std::move(cycle), area});
        settle(static_cast<ChamberId>(chambers_.size() - 1));
    }

    const auto roomy_ones = [&] {
        std::vector<bool> is_roomy;
        for (const Chamber& chamber : chambers_) is_roomy.push_back(chamber.holds_the_pencil());
        return is_roomy;
    };
    const auto has_any = [](const std::vector<bool>& flags) { return std::ranges::count(flags, true) > 0; };
    for (int round = 0; round < most_rounds_of_joining && has_any(join_scraps(roomy_ones())); ++round) {
    }
    std::vector<bool> is_fresh(chambers_.size(), true);
    for (int round = 0; has_any(is_fresh); ++round) {
        find_doorways(is_fresh);
        if (round == most_rounds_of_joining) break;
        is_fresh = join_scraps(in_large_parts());
    }
}

/// Takes the chamber's sides as its own, and finds its centre.
void Chambers::settle(ChamberId id) {
    Chamber& chamber = chambers_[id];
    for (const Side side : chamber.sides) owners_[side.index()] = id;
    if (!floors_[chamber.area]) return;
    // Its sides start at a junction, so that no run of them wraps round.
    std::ranges::rotate(chamber.sides, std::ranges::find_if(chamber.sides, [&](Side side) {
                            return plan_.sides_from(plan_.start_of(side)).size() > 2;
                        }));
    Clearance walls;
    walls.add(plan_, chamber.sides);
    const Polyline corners = plan_.corners_of(chamber.sides);
    chamber.centre = walls.roomiest_in(corners);
    chamber.clear_radius = encloses(corners, chamber.centre) ? walls.room_at(chamber.centre) : 0;
}

/// The chamber's sides, cut at each junction and wherever the kind of wall changes.
std::vector<Chambers::Run> Chambers::runs_round(const Chamber& chamber) const {
    std::vector<Run> runs;
    for (auto first = chamber.sides.begin(); first != chamber.sides.end();) {
        const auto end = std::find_if(first + 1, chamber.sides.end(), [&](Side side) {
            return plan_[side.wall].kind != plan_[first->wall].kind ||
                   plan_.sides_from(plan_.start_of(side)).size() != 2;
        });
        runs.emplace_back(std::exchange(first, end), end);
    }
    return runs;
}

std::optional<Doorway> Chambers::doorway_through(Run run) const {
    const WallKind kind = plan_[run.front().wall].kind;
    if (kind == WallKind::border) {
        run = narrowed(plan_, run, door_in_a_border);
    } else if (span_of(plan_, run) > longest_doorway) {
        run = narrowed(plan_, run, longest_doorway / 2);
    }
    if (kind == WallKind::neck || span_of(plan_, run) < flowing_corridor) return std::nullopt;

    const std::array ids{beside(run.front()), beside(run.front().twin())};
    Clearance walls;
    for (const ChamberId id : ids) {
        if (id != no_chamber) walls.add(plan_, chambers_[id].sides, run);
    }
    const Point inward = inward_from(plan_, run);
    for (const double share : gate_places) {
        const Point gate = point_along(plan_, run, share);
        const std::optional<Point> near = walls.porch_between(gate, inward, chambers_[ids[0]].centre);
        if (!near) continue;
        const std::optional<Point> far =
            ids[1] == no_chamber ? gate : walls.porch_between(gate, inward * -1, chambers_[ids[1]].centre);
        if (far) return Doorway{ids, {run.begin(), run.end()}, {*near, *far}, gate};
    }
    return std::nullopt;
}

/// Finds the doorways of the chambers that are new or have changed.
void Chambers::find_doorways(const std::vector<bool>& is_fresh) {
    std::erase_if(doorways_, [&](const Doorway& doorway) {
        return is_fresh[doorway.chambers[0]] || is_fresh[doorway.chambers[1]];
    });
    std::vector<ChamberId> reached;
    for (ChamberId id = 0; id < chambers_.size(); ++id) {
        if (!is_fresh[id] || !chambers_[id].holds_the_pencil()) continue;
        reached.clear();
        for (const Run run : runs_round(chambers_[id])) {
            const ChamberId other = beside(run.front().twin());
            if (other == no_chamber || (is_fresh[other] && other <= id) ||
                !chambers_[other].holds_the_pencil() || std::ranges::count(reached, other) > 0)
                continue;
            if (std::optional<Doorway> doorway = doorway_through(run)) {
                doorways_.push_back(std::move(*doorway));
                reached.push_back(other);
            }
        }
    }
}

std::vector<Doorway> Chambers::entrances_of(ChamberId chamber) const {
    std::vector<Doorway> entrances;
    for (const Run run : runs_round(chambers_[chamber])) {
        const Side beyond = run.front().twin();
        if (beside(beyond) != no_chamber || plan_.area_beside(beyond) != Mosaic::paper) continue;
        if (std::optional<Doorway> doorway = doorway_through(run)) entrances.push_back(std::move(*doorway));
    }
    return entrances;
}

/// True if the scrap would be an open nook without these walls, and not a room behind a narrow gap.
bool Chambers::opens_wide(Run run) const {
    constexpr double least_room = 0.2;
    constexpr double nearly_all = 0.92;
    const Chamber& scrap = chambers_[beside(run.front())];
    if (scrap.clear_radius < least_room) return true;
    Clearance walls;
    walls.add(plan_, scrap.sides, run);
    walls.add(plan_, chambers_[beside(run.front().twin())].sides, run);
    const double radius = std::min(pencil, nearly_all * scrap.clear_radius);
    const Point inward = inward_from(plan_, run);
    return std::ranges::any_of(gate_places, [&](double share) {
        const Point gate = point_along(plan_, run, share);
        return walls.lets_pass({scrap.centre, gate}, radius) &&
               walls.lets_pass({gate, gate - inward * radius}, radius);
    });
}

/// Takes down the widest of a texture's walls between the scrap and a host. Returns that host.
std::optional<ChamberId> Chambers::join_to_neighbour(ChamberId scrap, const std::vector<bool>& is_host) {
    std::vector<Run> runs = runs_round(chambers_[scrap]);
    std::erase_if(runs, [&](Run run) {
        const ChamberId other = beside(run.front().twin());
        return !belongs_to_texture(plan_[run.front().wall].kind) || other == no_chamber || !is_host[other] ||
               !opens_wide(run);
    });
    if (runs.empty()) return std::nullopt;
    // A wall across the flow is missed less than one along it.
    const Run widest = std::ranges::max(runs, {}, [&](Run run) {
        return span_of(plan_, run) * (plan_[run.front().wall].kind == WallKind::rung ? 2 : 1);
    });
    const ChamberId host = beside(widest.front().twin());
    for (const Side side : widest) plan_.remove(side.wall);
    // A host that lay wholly within the scrap has no side left.
    std::vector<Side>& sides = chambers_[host].sides;
    sides.insert(sides.end(), chambers_[scrap].sides.begin(), chambers_[scrap].sides.end());
    sides =
        plan_.cycle_from(*std::ranges::find_if(sides, [&](Side side) { return !plan_[side.wall].is_gone; }));
    chambers_[scrap] = {{}, chambers_[scrap].area};
    settle(host);
    return host;
}

/// Joins each chamber of a floor that is no host to one that is. Returns which chambers changed.
std::vector<bool> Chambers::join_scraps(const std::vector<bool>& is_host) {
    std::vector<bool> has_changed(chambers_.size());
    for (ChamberId id = 0; id < chambers_.size(); ++id) {
        if (is_host[id] || !floors_[chambers_[id].area]) continue;
        if (const std::optional<ChamberId> host = join_to_neighbour(id, is_host))
            has_changed[id] = has_changed[*host] = true;
    }
    return has_changed;
}

std::vector<bool> Chambers::in_large_parts() const {
    DisjointSets parts(chambers_.size());
    for (const Doorway& doorway : doorways_) parts.join(doorway.chambers[0], doorway.chambers[1]);
    std::vector<std::size_t> sizes(chambers_.size());
    for (ChamberId id = 0; id < chambers_.size(); ++id) ++sizes[parts.find(id)];
    std::vector<bool> is_in_one;
    is_in_one.reserve(chambers_.size());
    for (ChamberId id = 0; id < chambers_.size(); ++id)
        is_in_one.push_back(sizes[parts.find(id)] >= least_part);
    return is_in_one;
}

}  // namespace mazepress::flow
