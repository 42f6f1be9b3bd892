#pragma once

#include "core/art/artwork.hpp"

namespace mazepress {

/// A grid of one road, a cell wide, within `bounds`. Its cells are the corners of the line that it rounds
/// off, and a corner that is given twice stays sharp.
Puzzle lone_road(const std::vector<Point>& corners, const Box& bounds);

/// The corners after which the line crosses an earlier part of itself.
std::vector<std::size_t> bridges_of(const Grid& road);

Artwork draw_lone_road(const Grid& road);

}  // namespace mazepress
