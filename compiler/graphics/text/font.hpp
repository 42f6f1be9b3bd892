#pragma once

#include <cstdint>
#include <optional>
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
    /// The file's `bytes` must outlive it. A variable font is set to `weight`.
    /// Throws a Problem, with no position, if the font cannot be used.
    Font(std::string path, std::string_view bytes, unsigned index, Weight weight);

    const std::string& path() const { return path_; }
    Weight weight() const { return weight_; }
    hb_font_t* harfbuzz() const { return font_.get(); }

    /// Before any shaping.
    std::optional<std::uint32_t> glyph_for(char32_t character) const;
    bool covers(char32_t character) const { return glyph_for(character).has_value(); }
    bool allows_subsetting() const;
    bool has_table(const char* tag) const;
    int advance(std::uint32_t glyph) const;

    /// In ems from the glyph's origin, with y running down.
    Box ink(std::uint32_t glyph) const;
    Path outline(std::uint32_t glyph) const;

private:
    std::string path_;
    Weight weight_;
    Handle<hb_font_t, release_font> font_;
};

}  // namespace mazepress
