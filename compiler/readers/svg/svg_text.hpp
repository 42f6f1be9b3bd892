#pragma once

#include "compiler/graphics/text/typeface.hpp"
#include "compiler/readers/svg/svg_file.hpp"
#include "compiler/readers/svg/svg_style.hpp"

namespace mazepress {

/// The typefaces of one SVG's text.
class SvgFonts {
public:
    explicit SvgFonts(SvgReading& reading) : reading_(reading) {}

    /// The first of the font's families that is installed. If none is, a fallback font stands in and the
    /// missing one is recorded. Null if there are no fonts at all.
    Typeface* face_for(const SvgFont& font);

private:
    const Font* font_for(std::string_view families, Weight weight);

    SvgReading& reading_;
    std::map<std::pair<std::string_view, Weight>, std::optional<Typeface>> faces_;
};

struct SvgLettering {
    Path path;  ///< In the coordinates of the `<text>`.
    SvgStyle style;
};

/// The shapes of the letters of a `<text>`, whose own style is `style`. Records what cannot be set.
std::vector<SvgLettering> lettering_of(const XmlNode& text, const SvgStyle& style, Size viewport,
                                       SvgFile& file, SvgFonts& fonts);

}  // namespace mazepress
