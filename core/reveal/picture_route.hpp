#pragma once

#include "core/arithmetic/random.hpp"
#include "core/reveal/stencil.hpp"

namespace mazepress {

/// The cells, numbered row by row, of a route from the top row to the bottom one that covers the picture and
/// little else. Empty if the picture is too slight to cover.
std::vector<int> route_through(const Stencil& stencil, Random& random);

}  // namespace mazepress
