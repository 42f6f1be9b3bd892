#pragma once

#include <vector>

#include "core/flow/wall_plan.hpp"
#include "core/geometry/mask.hpp"

namespace mazepress::flow {

/// Draws a texture's walls on one area of a picture. A texture may draw anywhere, as the pen lifts outside
/// the area and wherever a wall would crowd another. Lengths are in cells.
class Pen {
public:
    /// The `loops` are the area's edges. `form` is the part of them that has a shape worth following.
    Pen(WallPlan& plan, AreaId area, const std::vector<Polyline>& loops, std::vector<Polyline> form);

    const Box& bounds() const { return bounds_; }
    /// The edges that passages may follow. There are none on a bare page.
    const std::vector<Polyline>& form() const { return form_; }
    /// The middle of the area's weight, which may lie outside it.
    Point heart() const { return heart_; }
    /// The distance from a point to the farthest corner of the bounds.
    double reach_from(Point at) const;
    /// True if a new wall could pass through the point.
    bool is_free(Point at) const;

    /// Keeps all walls that are drawn later away from a place.
    void spare(const Box& place);
    /// Draws a wall along a flow. Walls that are drawn first come first.
    void lane(const Polyline& curve);
    /// Draws the edge between two tiles. Edges must meet only at their ends, and each is drawn once.
    void tile_edge(const Polyline& edge);
    /// Tints a tile, so that the pattern still shows when its walls are opened.
    void tint(const Polyline& tile);

    Path motif() && { return std::move(motif_); }

private:
    bool covers(Point at) const;

    WallPlan& plan_;
    AreaId area_;
    std::vector<Polyline> form_;
    Box bounds_;
    Point heart_;
    Mask inside_;
    Path motif_;
};

}  // namespace mazepress::flow
