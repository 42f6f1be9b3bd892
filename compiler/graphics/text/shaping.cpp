#include <hb.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/text/typeface.hpp"

namespace mazepress {
namespace {

struct Character {
    char32_t value;
    std::size_t offset;
    const Font* font = nullptr;
    UScriptCode script = USCRIPT_COMMON;
};

using Characters = std::span<Character>;

/// An accent, joiner or selector goes wherever the character before it goes.
bool clings(char32_t character) {
    const auto code = static_cast<UChar32>(character);
    return (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0 ||
           u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

/// HarfBuzz hides invisible characters, and makes any space out of the ordinary one.
bool needs_glyph(char32_t character) {
    const auto code = static_cast<UChar32>(character);
    return !u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) &&
           u_charType(code) != U_SPACE_SEPARATOR;
}

std::vector<Character> characters_of(std::string_view word) {
    std::vector<Character> characters;
    UScriptCode script = USCRIPT_COMMON;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t start = at;
        const UChar32 code = next_character(word, at);
        UErrorCode status = U_ZERO_ERROR;
        if (!clings(static_cast<char32_t>(code)) && !uscript_hasScript(code, script)) {
            script = uscript_getScript(code, &status);
        }
        characters.push_back({static_cast<char32_t>(code), start, nullptr, script});
    }
    return characters;
}

/// Calls `visit` for each longest stretch whose later characters all satisfy `continues(previous, next)`.
template <class Continues, class Visit>
void for_each_stretch(Characters characters, Continues continues, Visit visit) {
    for (std::size_t start = 0, end = 1; start < characters.size(); start = end++) {
        while (end < characters.size() && continues(characters[end - 1], characters[end])) ++end;
        visit(characters.subspan(start, end - start));
    }
}

/// Gives the whole stretch one font that has all of it. If none has, it gets `preferred` and this is false.
bool assign_font(Characters stretch, const Font& preferred, Weight weight, FontLibrary& library) {
    std::u32string needed;
    for (const Character& character : stretch) {
        if (needs_glyph(character.value)) needed += character.value;
    }
    const bool covered = std::ranges::all_of(needed, [&](char32_t one) { return preferred.covers(one); });
    const Font* font = covered ? &preferred : library.covering(needed, weight);
    for (Character& character : stretch) character.font = font ? font : &preferred;
    return font != nullptr;
}

void fill_run(Run& run, hb_buffer_t* buffer, std::string_view word, std::size_t end) {
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    int pen = 0;
    run.glyphs.reserve(count);
    for (unsigned at = 0; at < count; ++at) {
        Glyph glyph{
            infos[at].codepoint, positions[at].x_advance, positions[at].x_offset, positions[at].y_offset, {}};
        const std::size_t start = infos[at].cluster;
        if (at == 0 || infos[at - 1].cluster != start) {
            // A cluster's text ends where that of the next in reading order starts.
            unsigned after = at;
            while (after < count && infos[after].cluster == start) ++after;
            const bool last = run.right_to_left ? at == 0 : after == count;
            glyph.text =
                word.substr(start, (last ? end : infos[run.right_to_left ? at - 1 : after].cluster) - start);
        }
        if (const Box ink = run.font->ink(glyph.id); ink.width() > 0) {
            const Box placed =
                ink.moved(Point{1.0 * (pen + glyph.x_offset), -1.0 * glyph.y_offset} * (1 / units_per_em));
            run.ink = run.ink.value_or(placed).joined(placed);
        }
        pen += glyph.advance;
        run.glyphs.push_back(std::move(glyph));
    }
    run.width = pen / units_per_em;
}

std::vector<hb_feature_t> features_for(const Font& font, hb_script_t script) {
    std::vector<hb_feature_t> features;
    // Children who are learning to read should see the f and the i.
    if (script == HB_SCRIPT_LATIN)
        features.push_back({HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
    if (font.stylistic_set() != 0)
        features.push_back({font.stylistic_set(), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
    return features;
}

Run shape_stretch(Characters stretch, std::string_view word, std::size_t end, Direction direction) {
    const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    const std::size_t start = stretch.front().offset;
    hb_buffer_add_utf8(buffer.get(), word.data(), static_cast<int>(word.size()), static_cast<unsigned>(start),
                       static_cast<int>(end - start));
    hb_buffer_set_direction(buffer.get(),
                            direction == Direction::right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    // The language is "undetermined", or HarfBuzz would take the locale's.
    hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_guess_segment_properties(buffer.get());

    Run run;
    run.font = stretch.front().font;
    run.right_to_left = direction == Direction::right_to_left;
    const std::vector<hb_feature_t> features = features_for(*run.font, hb_buffer_get_script(buffer.get()));
    hb_shape(run.font->harfbuzz(), buffer.get(), features.data(), static_cast<unsigned>(features.size()));
    fill_run(run, buffer.get(), word, end);

    if (std::ranges::find(run.glyphs, 0U, &Glyph::id) != run.glyphs.end()) {
        const auto lacking =
            std::ranges::find_if(stretch, [&](const Character& one) { return !run.font->covers(one.value); });
        run.missing = (lacking == stretch.end() ? stretch.front() : *lacking).value;
    }
    return run;
}

}  // namespace

std::vector<Run> shape_word(std::string_view word, Direction direction, const Font& font, Weight weight,
                            FontLibrary& library) {
    std::vector<Character> characters = characters_of(word);
    const auto same_script = [](const Character& previous, const Character& next) {
        return previous.script == next.script;
    };
    for_each_stretch(characters, same_script, [&](Characters stretch) {
        if (assign_font(stretch, font, weight, library)) return;
        for_each_stretch(
            stretch, [](const Character&, const Character& next) { return clings(next.value); },
            [&](Characters letter) { assign_font(letter, font, weight, library); });
    });

    // Punctuation is shaped with the letters beside it, so that it is kerned against them.
    UScriptCode script = USCRIPT_COMMON;
    for (Character& character : characters) {
        if (character.script == USCRIPT_COMMON) character.script = script;
        script = character.script;
    }
    std::vector<Run> runs;
    const auto shapes_together = [](const Character& previous, const Character& next) {
        return previous.font == next.font &&
               (previous.script == next.script || previous.script == USCRIPT_COMMON);
    };
    for_each_stretch(characters, shapes_together, [&](Characters stretch) {
        const std::size_t end =
            &stretch.back() == &characters.back() ? word.size() : (&stretch.back() + 1)->offset;
        runs.push_back(shape_stretch(stretch, word, end, direction));
    });
    if (direction == Direction::right_to_left) std::ranges::reverse(runs);
    return runs;
}

}  // namespace mazepress
