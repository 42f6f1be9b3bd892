#pragma once

#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// Fetch each key before its door.
Offer keys_offer();

}  // namespace mazepress
