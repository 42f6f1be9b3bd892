#include <emscripten/val.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "compiler/cli/posix/host.hpp"
#include "compiler/studio/node/lazy_face.hpp"

namespace mazepress {
namespace {

/// The typographic family comes first, as it does in fontconfig.
std::vector<std::string> families_of(hb_face_t* face) {
    std::vector<std::string> families;
    for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FONT_FAMILY}) {
        std::string name(128, 0);
        auto size = static_cast<unsigned>(name.size());
        hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name.data());
        if (size > 0) families.push_back(name.substr(0, size));
    }
    return families;
}

std::optional<InstalledFace> printable_face(const std::shared_ptr<LazyFace>& lazy) {
    const auto has = [&](const char* tag) { return lazy->has_table(tag); };
    if (!(has("glyf") || has("CFF ")) || has("COLR") || has("CBDT") || has("sbix")) return std::nullopt;
    InstalledFace face;
    face.families = families_of(lazy->harfbuzz());
    if (face.families.empty()) return std::nullopt;
    face.covers = [lazy](char32_t character) { return lazy->covers(character); };

    const std::string metrics = lazy->table(HB_TAG('O', 'S', '/', '2'));
    if (metrics.size() < 64) return face;
    const auto field = [&](std::size_t at) {
        return static_cast<unsigned char>(metrics[at]) << 8 | static_cast<unsigned char>(metrics[at + 1]);
    };
    // OpenType's classes of weight and of width, on fontconfig's scales.
    constexpr std::array weights{0, 40, 50, regular_face, 100, 180, bold_face, 205, 210};
    constexpr std::array widths{50, 63, 75, 87, 100, 113, 125, 150, 200};
    const auto in_class = [](const auto& scale, int number) {
        return scale[static_cast<std::size_t>(std::clamp(number, 1, 9) - 1)];
    };
    const bool slants = (field(62) & 0x201) != 0;
    face.weight = in_class(weights, (field(4) + 50) / 100);
    face.oddness = (slants ? 100 : 0) + std::abs(in_class(widths, field(6)) - 100);
    return face;
}

std::vector<InstalledFace> faces_from(const char* lister) {
    std::vector<InstalledFace> faces;
    for (const std::string& file :
         emscripten::vecFromJSArray<std::string>(emscripten::val::module_property(lister)())) {
        unsigned index = 0;
        for (const std::shared_ptr<LazyFace>& lazy : faces_in(file)) {
            if (std::optional<InstalledFace> face = printable_face(lazy)) {
                face->file = file;
                face->index = index;
                faces.push_back(std::move(*face));
            }
            ++index;
        }
    }
    return faces;
}

}  // namespace

/// A family in the package hides the computer's, so that a pack comes out the same on every computer.
std::vector<InstalledFace> SystemFonts::list() const {
    std::vector<InstalledFace> faces = faces_from("packagedFonts");
    std::set<std::string> packaged;
    for (const InstalledFace& face : faces) packaged.insert(face.families.front());
    for (InstalledFace& face : faces_from("installedFonts")) {
        if (!packaged.contains(face.families.front())) faces.push_back(std::move(face));
    }
    return faces;
}

}  // namespace mazepress
