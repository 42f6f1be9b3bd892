#pragma once

#include <ctime>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Gives each sheet the day by which its pupils' leaving dates are judged: its own date, or else the pack's
/// first, or else `built_at`. The clock is never read, so that a pack is the same whenever it is built.
/// Takes those who get no sheet off their rosters, and warns of those of whom it cannot tell.
void leave_out_leavers(Manifest& manifest, std::optional<std::time_t> built_at, Diagnostics& diagnostics);

}  // namespace mazepress
