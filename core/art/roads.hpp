#pragma once

#include "core/art/artwork.hpp"

namespace mazepress {

/// How far a road runs on past a true curve, in cells.
inline constexpr double mouth_length = 0.25;

/// Between the middles of a road's two edges, in cells.
double road_width(const Grid& grid);

/// `via_centres` also leads every road through the centre of its cell, where otherwise a bend would pass it
/// by.
Roads draw_roads(const Puzzle& puzzle, bool via_centres);

/// The route as the roads run. It breaks off under a bridge, and that part goes into `underpasses`.
Path draw_flowing_route(const Puzzle& puzzle, bool via_centres, Path& underpasses);

}  // namespace mazepress
