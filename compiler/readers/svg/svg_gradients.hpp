#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"
#include "compiler/readers/svg/svg_file.hpp"
#include "compiler/readers/svg/viewport.hpp"

namespace mazepress {

/// A `<linearGradient>` or `<radialGradient>` as it paints an element at `place`. It is flat if it has only
/// one colour, or no room to change in.
artwork::Paint gradient_paint(const XmlNode& element, double opacity, const SvgPlace& place, SvgFile& file);

}  // namespace mazepress
