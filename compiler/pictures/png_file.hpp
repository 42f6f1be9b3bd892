#pragma once

#include <optional>
#include <string>

#include "compiler/diagnostics/source.hpp"
#include "compiler/pictures/image.hpp"

namespace mazepress {

/// Any kind of PNG. Throws a Problem at `named_at` if it is damaged or past the limit.
Image decode_png(std::string_view bytes, const std::string& name, Position named_at);

/// The pixels and their size on paper, and nothing else.
std::string encode_png(const Image& image, std::optional<double> pixels_per_millimetre);

}  // namespace mazepress
