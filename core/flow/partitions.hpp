// The walls that cut a picture's areas, and then a texture's lanes, into rooms.
#pragma once

#include <vector>

#include "core/flow/wall_plan.hpp"

namespace mazepress::flow {

/// For each area, whether passages may run over it.
class Floors {
public:
    explicit Floors(std::vector<bool> has_floor) : has_floor_(std::move(has_floor)) {}
    bool operator[](AreaId area) const { return area < has_floor_.size() && has_floor_[area]; }

private:
    std::vector<bool> has_floor_;
};

/// Walls off each part of a floor that is too narrow for the pencil, so that no gap is only half open. The
/// plan must have nothing but borders.
void shut_necks(WallPlan& plan, const Floors& floors);

/// Carries each loose end of a texture's walls on to the wall ahead, or ties it to those on either side.
void tie_loose_ends(WallPlan& plan);

/// Cuts the lanes into rooms that are about as long as they are wide, and joins each island to another wall.
void add_rungs(WallPlan& plan, const Floors& floors);

}  // namespace mazepress::flow
