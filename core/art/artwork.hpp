#pragma once

#include "core/geometry/path.hpp"
#include "core/puzzle/puzzle.hpp"

namespace mazepress {

struct Gap {
    Point middle;
    Point outward;  ///< A unit vector.
};

/// The start or the finish.
struct Terminal {
    Point marker;
    std::optional<Gap> gap;
    double clear_radius = 0.5;
};

/// A puzzle as paths, in units of one cell. It does not keep the grid alive.
struct Artwork {
    Box bounds;
    std::shared_ptr<const Path> walls;
    std::shared_ptr<const Path> route;  ///< From gap to gap.
    Terminal start;
    Terminal finish;
    std::shared_ptr<const std::vector<Box>> rim_cover;
    double corridor = 1;  ///< The distance between a passage's two walls.
    bool woven = false;
};

Artwork draw(const Puzzle& puzzle);

}  // namespace mazepress
