#pragma once

#include "compiler/graphics/document/document.hpp"

namespace mazepress {

/// The page and its bleed as a PNG file. Another PDF's page shows as its stand-in.
std::string write_png(const Page& page, double pixels_per_millimetre, Backing backing = Backing::paper);

}  // namespace mazepress
