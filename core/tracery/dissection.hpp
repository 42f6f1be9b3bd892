#pragma once

#include <optional>
#include <vector>

#include "core/geometry/path.hpp"
#include "core/grid/grid.hpp"

namespace mazepress {

using PieceId = std::uint32_t;

/// A straight part of a piece's boundary, with the piece on its right.
struct PieceSide : Segment {
    PieceId beyond;  ///< The piece on its left, or `outside` on the curve.
};

/// One connected part of a tile that lies inside the curve.
struct TilePiece {
    CellId tile;
    std::vector<PieceSide> sides{};  ///< In order round the piece.
};

struct RimSide : Segment {
    PieceId piece;
};

struct Dissection {
    std::vector<TilePiece> pieces;           ///< In the tiles' order.
    std::vector<std::vector<RimSide>> rims;  ///< Each contour that crosses a wall, in order.
    std::vector<Polyline> islets;            ///< The contours that cross no wall, except holes.
};

/// Cuts the tiles along closed contours, which have the inside on their right and must lie within the tiling.
/// Every decision is made on whole numbers. Returns none if contours cross so that a piece cannot be closed.
std::optional<Dissection> dissect(const Grid& tiling, const std::vector<Polyline>& contours);

}  // namespace mazepress
