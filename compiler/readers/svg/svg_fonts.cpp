#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/svg/scanner.hpp"
#include "compiler/readers/svg/svg_text.hpp"

namespace mazepress {

Typeface* SvgFonts::face_for(const SvgFont& font) {
    FontLibrary* library = reading_.request.fonts;
    if (!library) return nullptr;
    reading_.count(font.families);
    const Weight weight = font.is_bold ? Weight::bold : Weight::regular;
    const auto [entry, is_new] = faces_.try_emplace({font.families, weight});
    std::optional<Typeface>& face = entry->second;
    if (const Font* found = is_new ? font_for(font.families, weight) : nullptr)
        face.emplace(*found, weight, *library);
    return face ? &*face : nullptr;
}

const Font* SvgFonts::font_for(std::string_view families, Weight weight) {
    constexpr std::size_t parts_to_a_search = 500;
    FontLibrary& library = *reading_.request.fonts;
    const Names names = split_outside_brackets(families, ',');
    for (const std::string_view name : names) {
        reading_.count(parts_to_a_search);
        try {
            return &library.from_family(std::string(unquoted(name)), weight);
        } catch (const Problem&) {
            continue;  // The next name will do.
        }
    }
    if (!names.empty() && names.front() != "sans-serif")
        reading_.omissions.fonts.emplace(unquoted(names.front()));
    return library.covering(U"a", weight);
}

}  // namespace mazepress
