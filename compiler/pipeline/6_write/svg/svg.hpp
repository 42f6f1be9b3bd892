#pragma once

#include <optional>

#include "compiler/graphics/document/document.hpp"

namespace mazepress {

/// The viewBox is the page in millimetres. Without `pixels_per_millimetre` it is shown at its printed size.
/// Letters are outlines, so that no font is needed, with their text laid invisibly over them.
std::string write_svg(const Page& page, std::optional<double> pixels_per_millimetre,
                      Backing backing = Backing::paper);

}  // namespace mazepress
