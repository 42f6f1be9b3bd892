#pragma once

#include <functional>
#include <string>
#include <vector>

namespace mazepress {

/// Weights are on fontconfig's scale, as the choice between two of them depends on it.
inline constexpr int regular_face = 80;
inline constexpr int bold_face = 200;

/// A black-and-white TrueType or OpenType face.
struct InstalledFace {
    std::vector<std::string> families;  ///< At least one, with the usual name first.
    std::string file;                   ///< To be read from the platform's Files.
    unsigned index = 0;
    int weight = regular_face;
    int oddness = 0;  ///< How far from upright and of normal width.
    std::function<bool(char32_t)> covers;
};

/// The fonts that a manifest can name by family, and that fill in for missing characters.
class InstalledFonts {
public:
    virtual ~InstalledFonts() = default;

    /// As they are now, in any order.
    virtual std::vector<InstalledFace> list() const = 0;
};

}  // namespace mazepress
