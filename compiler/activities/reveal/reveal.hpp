#pragma once

#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// A maze whose route, shaded in, is a picture.
Offer reveal_offer();

/// The activity that hides this picture, which must have its silhouette.
ActivityPtr reveal_of(const Outline& picture);

/// The activity that hides a heart. It stands in for the others until their pictures are drawn, and it is
/// their example.
const ActivityPtr& heart_reveal();

}  // namespace mazepress
