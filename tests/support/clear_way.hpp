#pragma once

#include <optional>

#include "core/geometry/path.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {

/// What a pencil finds in a printed maze, from its ink alone. Lengths are in millimetres.
struct ClearWay {
    /// The finest pencil can leave the maze by some way other than its two gates.
    bool leaks = false;
    /// The separate pieces of wall that the finest pencil meets. With one solution there are two, one on each
    /// side of it. A loop or a crack would make a third.
    int pieces_of_wall = 0;
    /// The area that the finest pencil can reach.
    double floor = 0;
    /// A roomy place that the finest pencil can reach and the broad one cannot, as a gap is only half open.
    std::optional<Point> beyond_a_pinch{};
    /// A place where the route itself is too near a wall for the broad pencil.
    std::optional<Point> tight_on_route{};
};

/// Explores the maze in `box`. The route runs from gate to gate, and says only where to begin and to stop.
ClearWay explore_ink(const Raster& page, const Box& box, const Polyline& route, double broad_pencil);

}  // namespace mazepress::testing
