#pragma once

#include <vector>

#include "core/flow/chambers.hpp"

namespace mazepress::flow {

/// The doorways that a maze may use. Few of those in a picture's borders are kept, so that its lines stay
/// nearly whole, but enough to reach all that can be reached. No chamber gets more than `most_neighbours`.
std::vector<Doorway> chosen_doorways(const WallPlan& plan, const Chambers& chambers);

/// The ways into these chambers from outside that look out at open paper.
std::vector<Doorway> chosen_entrances(const WallPlan& plan, const Chambers& chambers,
                                      const std::vector<ChamberId>& kept);

}  // namespace mazepress::flow
