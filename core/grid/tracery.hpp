#pragma once

#include <optional>
#include <vector>

#include "core/grid/grid.hpp"

namespace mazepress {

/// A pencil of this width can go from the centre of any cell of a traced grid, through the middle of an edge,
/// to the centre of the next.
inline constexpr double traced_corridor = 0.49;

/// Whether a wall is drawn with its corners, or with each corner rounded off.
enum class Joints { sharp, round };

/// The walls of a grid whose cells were cut to a curve. There, an edge's course only spans its opening.
struct Tracery {
    /// Only a grid that flows has walls that are not plain.
    enum class Line : std::uint8_t {
        plain,
        flowing,  ///< Its corners are rounded, as far as that leaves the passages whole.
        bold,
    };
    struct Wall {
        std::array<std::uint32_t, 2> ends;  ///< Places in `nodes`.
        std::optional<EdgeId> edge;         ///< The edge that opens it. None if it always stands.
        Line line = Line::plain;
    };
    struct Stretch {
        Polyline points;
        std::optional<EdgeId> door;  ///< The rim edge that opens this stretch, if any does.
    };

    std::vector<PackedPoint> nodes;
    std::vector<Wall> walls;
    std::vector<std::vector<Stretch>> rims;  ///< Closed outer walls, with the inside on their right.
    std::vector<Polyline> unreached;         ///< Areas within the curve that are no part of the maze.
    std::vector<Polyline> islets;    ///< Specks, such as the dot of an i. The grid's bounds leave them out.
    std::vector<float> clear_radii;  ///< For each cell, the distance from its centre to its nearest side.
    std::vector<bool> is_whole;  ///< For each cell, whether it is a tile that was neither cut nor enlarged.
    Joints joints = Joints::sharp;
};

}  // namespace mazepress
