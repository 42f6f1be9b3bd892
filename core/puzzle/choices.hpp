#pragma once

#include "core/puzzle/trail.hpp"

namespace mazepress {

/// Like place_trail(), with each item just past a fork for as long as the forks last, and decoys only in the
/// mouths of those.
TrailSpots place_at_forks(const Puzzle& puzzle, std::size_t count, std::size_t variation = 0);

}  // namespace mazepress
