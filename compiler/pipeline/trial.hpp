#pragma once

#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// The first maze of each sound sheet, with nothing that depends on the rest of the pack.
Manifest trial_of(const Manifest& manifest);

}  // namespace mazepress
