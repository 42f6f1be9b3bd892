#pragma once

#include <optional>
#include <vector>

#include "core/geometry/polyline.hpp"
#include "core/grid/grid.hpp"

namespace mazepress {

/// A pencil of this width can go from the centre of any cell of a traced grid, through the middle of an edge,
/// to the centre of the next.
inline constexpr double traced_corridor = 0.49;

enum class Joints { sharp, round };

/// The walls of a grid whose cells were cut to a curve. There, an edge's course only spans its opening.
struct Tracery {
    struct Wall {
        std::array<std::uint32_t, 2> ends;  ///< Among the nodes.
        std::optional<EdgeId> edge;         ///< None if it always stands.
    };
    struct Stretch {
        Polyline points;
        std::optional<EdgeId> door;
    };

    std::vector<PackedPoint> nodes;
    std::vector<Wall> walls;
    std::vector<std::vector<Stretch>> rims;  ///< Each is closed, with the inside on its right.
    std::vector<Polyline> unreached;         ///< Areas within the curve that are no part of the maze.
    std::vector<Polyline> islets;    ///< Parts of the outline that lie within one tile, such as the dot of a
                                     ///< letter. The grid's bounds leave them out.
    std::vector<float> clear_radii;  ///< For each cell.
    std::vector<bool> is_whole;      ///< For each cell: it is a tile, neither cut nor enlarged.
    Joints joints = Joints::sharp;
};

}  // namespace mazepress
