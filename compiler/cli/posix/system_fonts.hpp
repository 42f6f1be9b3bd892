#pragma once

#include "compiler/foundation/platform/platform.hpp"

namespace mazepress {

/// Natively this is the only place that knows fontconfig. Under Node, studio/node/ defines it.
class SystemFonts : public InstalledFonts {
public:
    std::vector<InstalledFace> list() const override;
};

}  // namespace mazepress
