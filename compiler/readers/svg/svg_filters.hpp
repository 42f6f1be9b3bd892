#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"
#include "compiler/readers/svg/svg_file.hpp"
#include "compiler/readers/svg/viewport.hpp"

namespace mazepress {

/// Gives the layer the filter that a `filter` property names, as a link or as CSS functions. One that we
/// cannot draw is noted and left out. If the layer served only to cast that effect, as Sketch's shadows do,
/// it is emptied.
void add_filter(std::string_view property, const SvgPlace& place, SvgFile& file, artwork::Layer& layer);

}  // namespace mazepress
