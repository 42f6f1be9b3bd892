#pragma once

#include <vector>

#include "core/geometry/polyline.hpp"

namespace mazepress {

/// True if a gap in the rim would look straight out at open paper, which none in a hole does, and would not
/// be at the bottom of a slit. `outward` is a unit vector.
bool faces_open_paper(const std::vector<Segment>& rim, Point gap, Point outward);

}  // namespace mazepress
