#pragma once

#include <string>

namespace mazepress {

/// Nine plain letters and digits that give the same random numbers as `seed`, and so the same maze.
std::string twin_seed(std::u16string_view seed);

}  // namespace mazepress
