#pragma once

#include "compiler/foundation/words/words.hpp"
#include "compiler/graphics/document/tint.hpp"

namespace mazepress {

/// A name such as `teal`, `#rgb`, `#rrggbb`, either of those with an opacity, `rgb()` or `hsl()`.
std::optional<Tint> parse_css_colour(std::string_view text);

Names css_colour_names();

}  // namespace mazepress
