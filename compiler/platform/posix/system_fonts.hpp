#pragma once

#include "compiler/platform/fonts.hpp"

namespace mazepress {

/// This is the only place that knows fontconfig.
class SystemFonts : public InstalledFonts {
public:
    std::vector<InstalledFace> list() const override;
};

}  // namespace mazepress
