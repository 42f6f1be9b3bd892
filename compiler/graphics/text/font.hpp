#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "compiler/foundation/platform/handle.hpp"
#include "core/geometry/path.hpp"

struct hb_font_t;

namespace mazepress {

/// Font measurements are whole thousandths of an em, which is PDF's own unit, so nothing is lost to rounding.
inline constexpr double units_per_em = 1000;

enum class Weight { regular = 400, bold = 700 };

void release_font(hb_font_t* font);

/// One TrueType or OpenType face. Safe to share between threads.
class Font {
public:
    /// The file's `bytes` must outlive it. A variable font is set to `weight`. A `stylistic_set`, such as
    /// "ss01", is applied to all text in the font.
    /// Throws a Problem, with no position, if the font cannot be used.
    Font(std::string path, std::string_view bytes, unsigned index, Weight weight,
         std::string_view stylistic_set = {});

    const std::string& path() const { return path_; }
    Weight weight() const { return weight_; }
    /// Its OpenType tag, or 0 for none.
    std::uint32_t stylistic_set() const { return stylistic_set_; }
    hb_font_t* harfbuzz() const { return font_.get(); }

    /// The character's glyph before any shaping. None if the font lacks it.
    std::optional<std::uint32_t> glyph_for(char32_t character) const;
    bool covers(char32_t character) const { return glyph_for(character).has_value(); }
    bool allows_subsetting() const;
    bool has_table(const char* tag) const;
    /// How far the glyph moves the pen, in thousandths of an em.
    int advance(std::uint32_t glyph) const;

    /// The glyph's bounds and its outline, in ems from its origin, with y running down.
    Box ink(std::uint32_t glyph) const;
    Path outline(std::uint32_t glyph) const;

private:
    std::string path_;
    Weight weight_;
    std::uint32_t stylistic_set_;
    Handle<hb_font_t, release_font> font_;
};

/// The part of a font that a document uses, as PDF embeds it, or the whole font if its licence demands.
struct Subset {
    std::string program;  ///< A TrueType file, or a bare CFF table.
    bool is_cff = false;
    std::string name;  ///< The PostScript name: letters, digits and hyphens only.
    /// For each glyph that is used, by its number in the whole font, the code that selects it in `program`.
    std::map<std::uint32_t, std::uint16_t> codes;
};

/// What becomes of a TrueType font's overlapping contours. Some presses misprint them, but to merge them adds
/// a fifth to the work of one worksheet.
enum class Overlaps { kept, merged };

/// Throws a Problem that has no position if the font is damaged.
Subset make_subset(const Font& font, const std::set<std::uint32_t>& glyphs, Overlaps overlaps);

}  // namespace mazepress
