#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/flow/mosaic.hpp"
#include "core/grid/flow.hpp"

namespace mazepress::flow {

using NodeId = std::uint32_t;
using WallId = std::uint32_t;
using AreaId = Mosaic::AreaId;

/// The radius of the pencil that must fit through every passage.
inline constexpr double pencil = flowing_corridor / 2;

/// Walls that do not meet are laid at least this far apart, which leaves the pencil a little play.
inline constexpr double least_apart = 0.8;

/// Curves are laid as straight walls of about this length.
inline constexpr double wall_step = 0.28;

enum class WallKind : std::uint8_t {
    border,  ///< Between two areas of the picture, or round the whole maze.
    neck,    ///< It shuts a part of an area that is too narrow for the pencil, and never opens.
    lane,    ///< Along a flow.
    tile,    ///< Between two tiles.
    rung,    ///< Across a flow.
};

struct Wall {
    std::array<NodeId, 2> ends;
    WallKind kind;
    std::array<AreaId, 2> areas;  ///< On its right and on its left, going from its first end.
    bool is_gone = false;

    /// How much room its ink takes besides that of a thin wall.
    double spread() const { return kind == WallKind::border ? bold_wall_spread : 0; }
};

/// A wall as it is seen by someone who walks along it, from the room on their right.
struct Side {
    WallId wall;
    std::uint32_t start;  ///< Which of the wall's ends they start from.

    Side twin() const { return {wall, 1 - start}; }
    std::size_t index() const { return 2 * std::size_t{wall} + start; }
    bool operator==(const Side&) const = default;
};

/// A point on a wall.
struct Touch {
    WallId wall;
    Point at;
    double distance;
};

/// The direction to the right of `way`, on a page where y runs down.
inline Point right_of(Point way) {
    return {-way.y, way.x};
}

/// Straight walls that meet only at their ends, filed by where they are. Lengths are in cells.
class WallPlan {
public:
    /// All walls must lie within `bounds`.
    explicit WallPlan(const Box& bounds);

    NodeId add_node(Point at);
    /// The node that this function has already made at this point, or else a new one.
    NodeId shared_node(Point at);
    WallId add(const Wall& wall);
    void remove(WallId wall);
    /// A node at the touch, which splits its wall in two. It is a junction instead, if one is within `snap`.
    NodeId node_at(const Touch& touch, double snap);

    const Box& bounds() const { return bounds_; }
    NodeId node_count() const { return static_cast<NodeId>(nodes_.size()); }
    WallId wall_count() const { return static_cast<WallId>(walls_.size()); }
    Point at(NodeId node) const { return nodes_[node].at; }
    const Wall& operator[](WallId wall) const { return walls_[wall]; }
    /// The sides that start at the node.
    std::span<const Side> sides_from(NodeId node) const {
        return {nodes_[node].sides.data(), nodes_[node].count};
    }
    bool has_room_at(NodeId node) const { return nodes_[node].count < most_walls_at_a_node; }

    NodeId start_of(Side side) const { return walls_[side.wall].ends[side.start]; }
    NodeId end_of(Side side) const { return start_of(side.twin()); }
    AreaId area_beside(Side side) const { return walls_[side.wall].areas[side.start]; }
    Segment line_of(Side side) const { return {at(start_of(side)), at(end_of(side))}; }
    Point heading_of(Side side) const { return unit(at(end_of(side)) - at(start_of(side))); }

    /// The side that follows this one round its room.
    Side next(Side side) const;
    /// All the sides of a room, from this one on. They run anticlockwise if they go round an island.
    std::vector<Side> cycle_from(Side side) const;
    /// Every cycle of sides, once each.
    std::vector<std::vector<Side>> cycles() const;
    Polyline corners_of(std::span<const Side> sides) const;

    /// The nearest point on any wall that `counts`, if that is within `reach`. A bold wall seems nearer.
    template <class Counts>
    std::optional<Touch> nearest(Point to, double reach, Counts counts) const {
        std::optional<Touch> best;
        for_each_near(Box::around(to, {}).grown(reach + bold_wall_spread), [&](WallId wall) {
            const Point on = nearest_on(line_of({wall, 0}), to);
            const double within = reach + walls_[wall].spread();
            if (dot(on - to, on - to) >= within * within || !counts(wall)) return;
            best = Touch{wall, on, length(on - to) - walls_[wall].spread()};
            reach = std::max(0.0, best->distance);
        });
        return best;
    }
    std::optional<Touch> nearest(Point to, double reach) const {
        return nearest(to, reach, [](WallId) { return true; });
    }

    /// The first wall within `reach` along the unit vector `way`, not counting those that `from` lies on.
    std::optional<Touch> cast(Point from, Point way, double reach) const;

private:
    static constexpr std::size_t most_walls_at_a_node = 8;

    struct Node {
        Point at;
        std::size_t count = 0;
        std::array<Side, most_walls_at_a_node> sides{};
    };

    template <class Visit>
    void for_each_bucket(const Box& box, Visit visit) const {
        const auto place = [](double offset, int count) {
            return std::clamp(static_cast<int>(offset), 0, count - 1);
        };
        const int left = place(box.left - bounds_.left, columns_);
        const int right = place(box.right - bounds_.left, columns_);
        for (int row = place(box.top - bounds_.top, rows_); row <= place(box.bottom - bounds_.top, rows_);
             ++row) {
            for (int column = left; column <= right; ++column)
                visit(static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
                      static_cast<std::size_t>(column));
        }
    }

    /// A wall may be visited more than once.
    template <class Visit>
    void for_each_near(const Box& box, Visit visit) const {
        for_each_bucket(box, [&](std::size_t bucket) {
            for (const WallId wall : buckets_[bucket]) {
                if (!walls_[wall].is_gone) visit(wall);
            }
        });
    }

    void attach(Side side);
    void detach(Side side);

    Box bounds_;
    int columns_;
    int rows_;
    std::vector<std::vector<WallId>> buckets_;  ///< The walls in each square of one cell.
    std::vector<Node> nodes_;
    std::vector<Wall> walls_;
    std::unordered_map<std::int64_t, NodeId> shared_;
};

}  // namespace mazepress::flow
