#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// For each "How to play" page, the kinds of puzzle that it explains. The plain maze comes first.
std::vector<std::vector<Kind>> lessons_of(const Plan& plan);

}  // namespace mazepress
