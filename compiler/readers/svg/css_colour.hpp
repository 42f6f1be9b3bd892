#pragma once

#include "compiler/foundation/words/words.hpp"
#include "compiler/graphics/document/tint.hpp"

namespace mazepress {

/// Reads a name such as `teal`, `#rgb`, `#rrggbb`, `rgb()` or `hsl()`. All but a name may have an opacity.
std::optional<Tint> parse_css_colour(std::string_view text);

Names css_colour_names();

}  // namespace mazepress
