#pragma once

#include "core/art/artwork.hpp"

// The parts from which draw() makes an Artwork. All lengths are in cells.
namespace mazepress {

/// Sets the artwork's ground and voids.
void add_areas(const Grid& grid, Artwork& art);

/// How far a road runs on past a true curve.
inline constexpr double mouth_length = 0.25;

/// The distance between the centre lines of a road's two kerbs.
double road_width(const Grid& grid);
/// The maze as roads. A road widens into a round clearing where a piece stands in a cell.
Roads draw_roads(const Puzzle& puzzle, const ArtOptions& options);
/// The route as the roads run. It breaks off under a bridge, and that part goes into `underpasses`.
Path draw_route_as_a_road(const Puzzle& puzzle, const ArtOptions& options, Path& underpasses);

/// Adds a line as a curve. Its corners are no rounder than a pencil that fits into them.
void add_flowing_line(Path& path, const Polyline& line);

/// The route along the middle of the passages of a grid that flows.
Path draw_route_with_the_flow(const Puzzle& puzzle);

/// Every wall but the outer one and a picture's borders. The grid must have a Tracery.
Path draw_traced_walls(const Maze& maze);
/// The outer wall of a grid that has a Tracery, and a picture's borders. It has gaps among lines, and none
/// under roads, which cover it.
Path draw_curve(const Maze& maze, PassageStyle style);

/// Draws a weave as narrow roads with walls of their own, so that a bridge's sides cross the road beneath.
Path draw_woven_walls(const Puzzle& puzzle);
/// Carries a route on from one cell's centre to the next, with a break where it passes under a bridge.
void trace_woven_step(Path& route, Path& underpasses, Point from, Point to);

}  // namespace mazepress
