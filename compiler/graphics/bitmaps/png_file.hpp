#pragma once

#include <optional>
#include <string>

#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/graphics/bitmaps/bitmap.hpp"

namespace mazepress {

/// Any kind of PNG, upright and in sRGB. Throws a Problem at `named_at` if it is damaged or past the limit.
Bitmap read_png(std::string_view bytes, const std::string& name, Position named_at);

/// The same, but any colour profile is ignored. Outlines depend on these pixels, so they are frozen.
Image decode_png(std::string_view bytes, const std::string& name, Position named_at);

/// The pixels and their size on paper, and nothing else.
std::string encode_png(const Image& image, std::optional<double> pixels_per_millimetre);

}  // namespace mazepress
