#pragma once

#include "compiler/foundation/platform/files.hpp"
#include "compiler/foundation/platform/fonts.hpp"
#include "compiler/foundation/platform/workers.hpp"

namespace mazepress {

/// All that the compiler knows of the world outside it.
struct Platform {
    const Files& files;
    const InstalledFonts& fonts;
    const Workers& workers;
};

}  // namespace mazepress
