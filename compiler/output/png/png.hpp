#pragma once

#include "compiler/document/document.hpp"

namespace mazepress {

/// This is the only place that knows Cairo.
std::string write_png(const Page& page, double pixels_per_millimetre, Backing backing = Backing::paper);

}  // namespace mazepress
