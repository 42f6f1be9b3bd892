#include "compiler/text/font_library.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <algorithm>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

struct Face {
    Names families;
    std::string_view file;
    int index;
    int weight;
    int oddness;  ///< How far from upright and of normal width.
    const FcCharSet* characters;
};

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

std::optional<Face> printable_face(const FcPattern* pattern) {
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

    // The high bits of an index name an instance of a variable font, and Font sets the weight itself.
    Face face{{},
              file,
              number_of(pattern, FC_INDEX, 0) & 0xFFFF,
              number_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR),
              number_of(pattern, FC_SLANT, 0) +
                  std::abs(number_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL),
              characters};
    for (int number = 0; !string_of(pattern, FC_FAMILY, number).empty(); ++number) {
        face.families.push_back(string_of(pattern, FC_FAMILY, number));
    }
    return face.families.empty() ? std::nullopt : std::optional(face);
}

auto style_rank(const Face& face, Weight weight) {
    return std::tuple(face.oddness, std::abs(face.weight - FcWeightFromOpenType(static_cast<int>(weight))),
                      face.file, face.index);
}

/// The fonts that mazepress depends on come first, so that installing others changes no pack that printed.
int fallback_rank(const Face& face) {
    const std::string_view family = face.families.front();
    if (family == "Andika") return 0;
    if (family == "DejaVu Sans") return 1;
    return family.starts_with("Noto Sans") ? 2 : 3;
}

}  // namespace

struct FontLibrary::Installed {
    Handle<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    std::vector<Face> faces;
};

FontLibrary::FontLibrary() = default;
FontLibrary::~FontLibrary() = default;

const FontLibrary::Installed& FontLibrary::installed() {
    if (installed_) return *installed_;
    installed_ = std::make_unique<Installed>();
    if (const FcFontSet* set = FcConfigGetFonts(installed_->config.get(), FcSetSystem)) {
        for (int at = 0; at < set->nfont; ++at) {
            if (auto face = printable_face(set->fonts[at])) installed_->faces.push_back(std::move(*face));
        }
    }
    return *installed_;
}

const Font& FontLibrary::open(const std::string& path, unsigned index, Weight weight) {
    const auto found = fonts_.find({path, index, Weight::regular});
    if (found != fonts_.end() && !found->second.has_table("fvar")) return found->second;
    Font font(path, index, weight);
    const Weight variant = font.has_table("fvar") ? weight : Weight::regular;
    return fonts_.try_emplace({path, index, variant}, std::move(font)).first->second;
}

const Font& FontLibrary::from_file(const std::string& path, Weight weight) {
    const std::scoped_lock lock(lock_);
    return open(path, 0, weight);
}

const Font& FontLibrary::from_family(const std::string& family, Weight weight) {
    const std::scoped_lock lock(lock_);
    const std::string wanted = canonical(family);
    const Face* best = nullptr;
    Names families;
    for (const Face& face : installed().faces) {
        families.push_back(face.families.front());
        if (std::ranges::find(face.families, wanted, canonical) == face.families.end()) continue;
        if (!best || style_rank(face, weight) < style_rank(*best, weight)) best = &face;
    }
    if (best) return open(std::string(best->file), static_cast<unsigned>(best->index), weight);
    std::string hint =
        "'fc-list : family' lists the installed fonts; or give the path of a .ttf or .otf file";
    if (closest(family, families)) hint = suggestion(family, families);
    if (wanted == "andika") hint = "install it (on Debian, the package fonts-sil-andika), or set 'font'";
    throw Problem({}, fmt::format("the font {} is not installed", quote(family)), hint);
}

const Font* FontLibrary::covering(std::u32string_view characters, Weight weight) {
    const std::scoped_lock lock(lock_);
    std::vector<const Face*> candidates;
    for (const Face& face : installed().faces) {
        if (std::ranges::all_of(characters,
                                [&](char32_t one) { return FcCharSetHasChar(face.characters, one); })) {
            candidates.push_back(&face);
        }
    }
    std::ranges::sort(candidates, {}, [&](const Face* face) {
        return std::tuple(fallback_rank(*face), face->families.front(), style_rank(*face, weight));
    });
    for (const Face* face : candidates) {
        try {
            return &open(std::string(face->file), static_cast<unsigned>(face->index), weight);
        } catch (const Problem&) {
            continue;  // Nobody asked for this font, so the next will do.
        }
    }
    return nullptr;
}

std::vector<std::string> FontLibrary::opened_files() const {
    const std::scoped_lock lock(lock_);
    std::vector<std::string> files;
    for (const auto& entry : fonts_) files.push_back(entry.second.path());
    return files;
}

}  // namespace mazepress
