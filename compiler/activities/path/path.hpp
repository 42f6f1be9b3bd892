#pragma once

#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// Stay on one road that has no choices.
Offer path_offer();

}  // namespace mazepress
