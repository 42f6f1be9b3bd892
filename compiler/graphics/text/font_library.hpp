#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/foundation/platform/platform.hpp"
#include "compiler/graphics/text/font.hpp"

namespace mazepress {

/// Finds, opens and owns fonts. Its choices depend on what is installed, never on the locale. Safe to share
/// between threads. A font that is missing or unusable is a Problem that has no position.
class FontLibrary {
public:
    FontLibrary(const Files& files, const InstalledFonts& catalogue) : files_(files), catalogue_(catalogue) {}

    const Font& from_file(const std::string& path, Weight weight);
    /// The family's most upright face that is nearest to `weight`. Names are compared in canonical() form.
    const Font& from_family(const std::string& family, Weight weight);

    /// An installed font that has all of the characters, or null.
    const Font* covering(std::u32string_view characters, Weight weight);

    std::vector<std::string> opened_files() const;

private:
    const std::vector<InstalledFace>& installed();
    std::string_view bytes_of(const std::string& path);
    const Font& open(const std::string& path, unsigned index, Weight weight);

    const Files& files_;
    const InstalledFonts& catalogue_;
    mutable std::mutex lock_;
    std::optional<std::vector<InstalledFace>> installed_;
    std::map<std::string, std::string> bytes_;
    std::map<std::tuple<std::string, unsigned, Weight>, Font> fonts_;
};

}  // namespace mazepress
