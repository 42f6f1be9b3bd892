#pragma once

#include "core/geometry/path.hpp"
#include "tests/support/raster.hpp"

// What a pencil finds on a rendered scene. These use only the report and the pixels.
namespace mazepress::testing {

/// The report's `route_mm`.
Polyline route_of(const Json& maze);

/// The darkest shade within `radius` of the route, but for the first and the last `ends` millimetres of it.
int darkest_along(const Raster& page, const Polyline& route, double radius, double ends = 0);

/// Where a pencil can go from the start of the route, keeping to pale paper inside the maze's box.
struct Exploration {
    bool reaches_finish = false;
    double farthest_from_route = 0;  ///< Of the shortest way that it found there.
    int cells_reached = 0;
};

Exploration explore(const Raster& page, const Json& maze);

/// The share of the area that lies in squares of bare paper `patch` millimetres wide.
double bare_share(const Raster& page, const Box& area, double patch);

}  // namespace mazepress::testing
