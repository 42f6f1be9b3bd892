#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Warns of a pupil who is in none of the sheets' groups, and of a group that has no pupil. It is an error if
/// nobody gets a sheet.
void check_groups(const Manifest& manifest, Diagnostics& diagnostics);

}  // namespace mazepress
