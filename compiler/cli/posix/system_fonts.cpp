#include <fontconfig/fontconfig.h>

#include <memory>
#include <optional>

#include "compiler/cli/posix/host.hpp"

namespace mazepress {
namespace {

static_assert(regular_face == FC_WEIGHT_REGULAR && bold_face == FC_WEIGHT_BOLD);

std::string_view string_of(const FcPattern* pattern, const char* property, int number = 0) {
    FcChar8* value = nullptr;
    return FcPatternGetString(pattern, property, number, &value) == FcResultMatch
               ? reinterpret_cast<const char*>(value)
               : "";
}

int number_of(const FcPattern* pattern, const char* property, int fallback) {
    FcPatternGetInteger(pattern, property, 0, &fallback);
    return fallback;
}

/// The pattern belongs to `config`, which the face keeps alive.
std::optional<InstalledFace> printable_face(const FcPattern* pattern,
                                            const std::shared_ptr<FcConfig>& config) {
    const std::string_view format = string_of(pattern, FC_FONTFORMAT);
    const std::string_view file = string_of(pattern, FC_FILE);
    FcBool coloured = FcFalse;
    FcPatternGetBool(pattern, FC_COLOR, 0, &coloured);
    FcCharSet* characters = nullptr;
    FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters);
    if ((format != "TrueType" && format != "CFF") || coloured || !characters ||
        file.find(".woff") != std::string_view::npos) {
        return std::nullopt;
    }

    InstalledFace face;
    for (int number = 0; !string_of(pattern, FC_FAMILY, number).empty(); ++number) {
        face.families.emplace_back(string_of(pattern, FC_FAMILY, number));
    }
    if (face.families.empty()) return std::nullopt;
    face.file = file;
    // The high bits of an index name an instance of a variable font, and Font sets the weight itself.
    face.index = static_cast<unsigned>(number_of(pattern, FC_INDEX, 0) & 0xFFFF);
    face.weight = number_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR);
    face.oddness = number_of(pattern, FC_SLANT, 0) +
                   std::abs(number_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL);
    face.covers = [config, characters](char32_t one) { return FcCharSetHasChar(characters, one) != 0; };
    return face;
}

}  // namespace

std::vector<InstalledFace> SystemFonts::list() const {
    const std::shared_ptr<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    std::vector<InstalledFace> faces;
    if (const FcFontSet* set = FcConfigGetFonts(config.get(), FcSetSystem)) {
        for (int at = 0; at < set->nfont; ++at) {
            if (auto face = printable_face(set->fonts[at], config)) faces.push_back(std::move(*face));
        }
    }
    return faces;
}

}  // namespace mazepress
