#pragma once

#include "compiler/document/document.hpp"

namespace mazepress {

/// The page on a white background. This is the only place that knows Cairo.
std::string write_png(const Page& page, double pixels_per_millimetre);

}  // namespace mazepress
