#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/flow/wall_plan.hpp"

namespace mazepress::flow {

/// Where the pencil can go among a few walls.
class Clearance {
public:
    /// Adds all the sides but those on the walls of `opening`.
    void add(const WallPlan& plan, std::span<const Side> sides, std::span<const Side> opening = {});

    /// The distance to the nearest wall. A bold wall seems nearer.
    double room_at(Point at) const;
    /// True if a pencil of this radius can go along the line.
    bool lets_pass(const Segment& line, double radius = pencil) const;
    /// A roomy point near the middle of the polygon that the walls make.
    Point roomiest_in(const Polyline& corners) const;
    /// A point by way of which the pencil gets from `gate` to `centre`. It is the centre if that way is
    /// straight. `inward` is a unit vector.
    std::optional<Point> porch_between(Point gate, Point inward, Point centre) const;

private:
    struct Obstacle {
        Segment line;
        Box bounds;
        double spread;
    };

    std::vector<Obstacle> obstacles_;
};

}  // namespace mazepress::flow
