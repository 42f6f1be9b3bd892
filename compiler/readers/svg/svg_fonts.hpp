#pragma once

#include "compiler/graphics/text/typeface.hpp"
#include "compiler/readers/svg/svg_style.hpp"

namespace mazepress {

/// The typefaces of one SVG's text.
class SvgFonts {
public:
    explicit SvgFonts(SvgReading& reading) : reading_(reading) {}

    /// The first of the style's families that is installed, or else the font that mazepress falls back on,
    /// and then it notes the one that was wanted. Null if there are no fonts to be had.
    Typeface* face_for(const SvgFont& font);

private:
    const Font* font_for(std::string_view families, Weight weight);

    SvgReading& reading_;
    std::map<std::pair<std::string_view, Weight>, std::optional<Typeface>> faces_;
};

}  // namespace mazepress
