#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// The target of the maze at `index` among the `count` that a ramp runs through. Windows of one ramp never
/// overlap, so it cannot step backwards, unless its steps are finer than the scale.
Target target_on_ramp(const Setting<Ramp>& ramp, std::size_t index, std::size_t count);

}  // namespace mazepress
