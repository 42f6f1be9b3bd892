#pragma once

#include <optional>
#include <vector>

#include "core/flow/partitions.hpp"

namespace mazepress::flow {

using ChamberId = std::uint32_t;

/// Stands for the open paper round the maze, and for the space round any other island of walls.
inline constexpr ChamberId no_chamber = std::numeric_limits<ChamberId>::max();

/// A space that walls enclose.
struct Chamber {
    std::vector<Side> sides;  ///< Clockwise. There are none once it has been joined to another.
    AreaId area;
    Point centre{};
    double clear_radius = 0;  ///< It is 0 if the chamber has no floor.

    bool holds_the_pencil() const { return clear_radius >= pencil; }
};

/// Walls that may be taken down, as the pencil can then get from one chamber's centre to the other's.
struct Doorway {
    std::array<ChamberId, 2> chambers;  ///< The second is `no_chamber` for a way in from outside.
    std::vector<Side> sides;            ///< End to end, as the first chamber sees them.
    std::array<Point, 2> porches;       ///< See Flow::Passage.
    Point gate;
};

/// The direction from some sides, end to end, into their room.
inline Point inward_from(const WallPlan& plan, std::span<const Side> run) {
    return right_of(unit(plan.at(plan.end_of(run.back())) - plan.at(plan.start_of(run.front()))));
}

/// The chambers of a plan. It takes walls out of the plan, to join each scrap of floor to a neighbour.
class Chambers {
public:
    Chambers(WallPlan& plan, const Floors& floors);

    const std::vector<Chamber>& all() const { return chambers_; }
    ChamberId beside(Side side) const { return owners_[side.index()]; }
    /// At most one between any two chambers.
    const std::vector<Doorway>& doorways() const { return doorways_; }
    /// The ways in from outside, for a chamber that holds the pencil.
    std::vector<Doorway> entrances_of(ChamberId chamber) const;

private:
    using Run = std::span<const Side>;

    void settle(ChamberId id);
    std::vector<Run> runs_round(const Chamber& chamber) const;
    std::optional<Doorway> doorway_through(Run run) const;
    void find_doorways(const std::vector<bool>& is_fresh);
    bool opens_wide(Run run) const;
    std::optional<ChamberId> join_to_neighbour(ChamberId scrap, const std::vector<bool>& is_host);
    std::vector<bool> join_scraps(const std::vector<bool>& is_host);
    std::vector<bool> in_large_parts() const;

    WallPlan& plan_;
    const Floors& floors_;
    std::vector<Chamber> chambers_;
    std::vector<ChamberId> owners_;  ///< For each side.
    std::vector<Doorway> doorways_;
};

}  // namespace mazepress::flow
