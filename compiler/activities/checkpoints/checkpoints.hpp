#pragma once

#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// Pass every marked cell on the way, and no cell twice.
Offer checkpoints_offer();

}  // namespace mazepress
