#pragma once

#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Reports pupils of different rosters who would be taken for one child, and may not be.
void check_namesakes(const Manifest& manifest, Diagnostics& diagnostics);

}  // namespace mazepress
