#pragma once

#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Reports each `{blank}` that would be printed as it stands. A sheet that needs a roster and has none is
/// left unsound.
void check_placeholders(Manifest& manifest, Diagnostics& diagnostics);

}  // namespace mazepress
