#pragma once

#include <string>
#include <vector>

#include "core/puzzle/difficulty.hpp"

namespace mazepress {

/// A bar for each maze. Where mazes must share a bar, it is solid up to the lowest and shaded up to the
/// highest.
std::string difficulty_chart(const std::vector<Level>& levels);

}  // namespace mazepress
