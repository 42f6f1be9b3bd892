#pragma once

#include "compiler/graphics/document/document.hpp"

namespace mazepress {

std::string write_png(const Page& page, double pixels_per_millimetre, Backing backing = Backing::paper);

}  // namespace mazepress
