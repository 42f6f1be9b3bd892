#pragma once

#include <string>

#include "core/geometry/path.hpp"

namespace mazepress {

/// Appends the operators that trace the path, without painting it.
void append_path(std::string& out, const Path& path);

}  // namespace mazepress
