#pragma once

#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// Find which of several starts reaches the finish.
Offer which_way_offer();

}  // namespace mazepress
