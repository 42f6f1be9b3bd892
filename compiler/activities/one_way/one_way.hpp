#pragma once

#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// Pass arrows only in their direction.
Offer one_way_offer();

}  // namespace mazepress
