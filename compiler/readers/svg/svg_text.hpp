#pragma once

#include "compiler/readers/svg/svg_file.hpp"
#include "compiler/readers/svg/svg_fonts.hpp"

namespace mazepress {

struct SvgLettering {
    Path path;  ///< In the coordinates of the `<text>`.
    SvgStyle style;
};

/// A `<text>` whose own style is `style`, as the shapes of its letters. What it cannot set is noted.
std::vector<SvgLettering> lettering_of(const XmlNode& text, const SvgStyle& style, Size viewport,
                                       SvgFile& file, SvgFonts& fonts);

}  // namespace mazepress
