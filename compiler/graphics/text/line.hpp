#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/graphics/text/font.hpp"

namespace mazepress {

/// A shaped glyph. Lengths are in thousandths of an em, with y running up as it does in a font.
struct Glyph {
    std::uint32_t id;
    int advance;
    int x_offset;
    int y_offset;
    /// The characters that it draws. If several glyphs draw them, only the first has them.
    std::string text;
};

/// Shaped text in one font, from left to right.
struct Run {
    const Font* font = nullptr;
    std::vector<Glyph> glyphs;
    bool right_to_left = false;
    double width = 0;        ///< In ems.
    std::optional<Box> ink;  ///< In ems from the start of the baseline, with y running down.
    char32_t missing = 0;    ///< A character that no font has, or 0.
};

/// One line of shaped text. Its runs belong to the Typeface that shaped it.
struct Line {
    std::vector<const Run*> runs;
    double width = 0;  ///< In ems.
    Box ink;           ///< In ems. Empty for a line of spaces.
    char32_t missing = 0;
};

/// The line's glyphs as one path to fill, in ems.
Path outline_of(const Line& line);

/// The line's characters, in reading order within each run.
std::string text_of(const Line& line);

}  // namespace mazepress
