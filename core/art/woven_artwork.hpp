#pragma once

#include "core/geometry/path.hpp"
#include "core/puzzle/puzzle.hpp"

// A woven maze is drawn as narrow roads with walls of their own, so that a bridge's sides run unbroken across
// the road beneath it.
namespace mazepress {

/// The width of a road, in cells.
inline constexpr double woven_corridor = 0.68;

Path draw_woven_walls(const Puzzle& puzzle);

/// Carries a route on from the centre of `from` to that of `to`, with a break where it passes under a bridge.
void trace_woven_step(Path& route, Path& underpasses, Point from, Point to);

}  // namespace mazepress
