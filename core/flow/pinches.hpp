#pragma once

#include "core/flow/chambers.hpp"

namespace mazepress::flow {

/// The plan's chambers, once it has been given a wall across each gap that is too narrow for the pencil and
/// has more room behind it. Such a gap would be neither plainly open nor plainly shut.
Chambers chambers_without_pinches(WallPlan& plan, const Floors& floors);

}  // namespace mazepress::flow
