#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Reports keys that are each valid but cannot work together, and those that would have no effect.
void check_consistency(Manifest& manifest, Diagnostics& diagnostics);

}  // namespace mazepress
