#include "compiler/foundation/words/shifted_text.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// The characters that Unicode has in a raised or a lowered form, and those forms.
struct ShiftedForms {
    std::u16string_view ordinary;
    std::u16string_view shifted;
    char sign;  ///< Goes before text that has no such form.
};

constexpr ShiftedForms raised_forms{u"0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
                                    u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", '^'};
constexpr ShiftedForms lowered_forms{u"0123456789+-−–=()aehijklmnoprstuvx",
                                     u"₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", '_'};

/// True for the endings of 4th, 1er and Mme, and for signs that are already raised.
bool reads_well_unraised(std::string_view run) {
    return place_among(Names{"st", "nd", "rd", "th", "er", "re", "ère", "ème", "me", "lle", "de", "ste",
                             "TM", "°",  "º",  "ª",  "®",  "©",  "™",   "*",   "†",  "'",   "′"},
                       run)
        .has_value();
}

std::string in_forms(const ShiftedForms& forms, std::string_view text) {
    const std::string core(trimmed(text));
    std::u16string letters = to_utf16(core);
    std::erase(letters, u' ');
    for (char16_t& letter : letters) {
        if (const std::size_t place = forms.ordinary.find(letter); place != std::u16string_view::npos)
            letter = forms.shifted[place];
    }
    const bool has_all = letters.find_first_not_of(forms.shifted) == std::u16string::npos;
    const std::string spelt_out = forms.sign + (letters.size() == 1 ? core : "(" + core + ")");
    return std::string(text).replace(text.find(core), core.size(), has_all ? to_utf8(letters) : spelt_out);
}

}  // namespace

std::string as_superscript(std::string_view text) {
    return reads_well_unraised(trimmed(text)) ? std::string(text) : in_forms(raised_forms, text);
}

std::string as_subscript(std::string_view text) {
    return in_forms(lowered_forms, text);
}

}  // namespace mazepress
