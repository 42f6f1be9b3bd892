#pragma once

#include "compiler/platform/files.hpp"
#include "compiler/platform/fonts.hpp"
#include "compiler/platform/workers.hpp"

namespace mazepress {

/// All that the compiler knows of the world outside it.
struct Platform {
    const Files& files;
    const InstalledFonts& fonts;
    const Workers& workers;
};

}  // namespace mazepress
