#pragma once

#include <optional>
#include <vector>

#include "core/geometry/polyline.hpp"
#include "core/grid/grid.hpp"

namespace mazepress {

using PieceId = std::uint32_t;

/// A straight part of a piece's boundary, with the piece on its right.
struct PieceSide : Segment {
    PieceId beyond;  ///< `outside` on the curve.
};

/// One connected part of a tile that lies inside the curve.
struct TilePiece {
    CellId tile;
    std::vector<PieceSide> sides{};  ///< In order.
};

struct RimSide : Segment {
    PieceId piece;
};

struct Dissection {
    std::vector<TilePiece> pieces;           ///< In the tiles' order.
    std::vector<std::vector<RimSide>> rims;  ///< Each contour that crosses a wall, in order.
    std::vector<Polyline> islets;            ///< The others, but for holes.
};

/// Cuts the tiles along closed contours, which have the inside on their right and must lie within the tiling.
/// Every decision is made on whole numbers. None if the contours cross each other where it matters.
std::optional<Dissection> dissect(const Grid& tiling, const std::vector<Polyline>& contours);

}  // namespace mazepress
