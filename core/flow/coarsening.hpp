#pragma once

#include <vector>

#include "core/flow/mosaic.hpp"

namespace mazepress::flow {

/// How much floor a picture's maze needs, in square cells. A small maze needs nearly all that its picture
/// could have, and a large one far less.
double floor_wanted_in(const Mosaic& picture);

/// Joins areas of a picture until it has this much floor, as it must when corridors are wide. The faintest
/// borders go first. An area that joins another is left empty. Returns, for each area, the one
/// that it is now part of.
std::vector<Mosaic::AreaId> coarsen(Mosaic& picture, double floor);

}  // namespace mazepress::flow
