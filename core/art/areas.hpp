#pragma once

#include "core/art/artwork.hpp"

namespace mazepress {

/// Sets the artwork's ground and voids.
void add_areas(const Grid& grid, Artwork& art);

}  // namespace mazepress
