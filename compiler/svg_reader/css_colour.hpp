#pragma once

#include "compiler/document/drawing.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {

struct CssColour {
    Colour colour;
    double opacity = 1;
};

/// A name such as `teal`, `#rgb`, `#rrggbb`, either of those with an opacity, `rgb()` or `hsl()`.
std::optional<CssColour> parse_css_colour(std::string_view text);

Names css_colour_names();

}  // namespace mazepress
