#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compiler/foundation/platform/platform.hpp"

namespace mazepress {

/// Fonts that are known from a list, so that none is loaded until it is used.
class ListedFonts : public InstalledFonts {
public:
    /// Takes the `Face`s of app/engine/protocol.ts.
    explicit ListedFonts(const nlohmann::ordered_json& faces);

    std::vector<InstalledFace> list() const override { return faces_; }

private:
    std::vector<InstalledFace> faces_;
};

}  // namespace mazepress
