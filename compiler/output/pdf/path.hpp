#pragma once

#include <string>

#include "core/geometry/path.hpp"

namespace mazepress {

/// Appends the operators that stroke the path. Returns the bounds of its points and the origin.
Box append_stroked(std::string& out, const Path& path);

}  // namespace mazepress
