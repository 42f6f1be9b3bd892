#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"
#include "compiler/readers/svg/svg_file.hpp"
#include "compiler/readers/svg/viewport.hpp"

// Gradients and filters, which shade an element.
namespace mazepress {

/// A `<linearGradient>` or `<radialGradient>` as it paints an element at `place`. It is flat if it has only
/// one colour, or no room to change in.
artwork::Paint gradient_paint(const XmlNode& element, double opacity, const SvgPlace& place, SvgFile& file);

/// Gives the layer the filter that a `filter` property names, as a link or as CSS functions. One that we
/// cannot draw is recorded as an omission. If the layer served only to cast that effect, as Sketch's shadows
/// do, it is emptied.
void add_filter(std::string_view property, const SvgPlace& place, SvgFile& file, artwork::Layer& layer);

}  // namespace mazepress
