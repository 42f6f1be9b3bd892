#pragma once

#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/graphics/bitmaps/bitmap.hpp"

namespace mazepress {

/// Keeps the file's own compressed picture and none of its metadata. Only a picture whose profile is neither
/// sRGB nor CMYK is written again. Throws a Problem at `named_at` if it is damaged or past a limit.
Bitmap read_jpeg(std::string_view bytes, const std::string& name, Position named_at);

/// Upright, with any colour profile ignored. Outlines depend on these pixels, so they are frozen.
Image decode_jpeg(std::string_view bytes, const std::string& name, Position named_at);

/// As they are stored, and so perhaps not upright. They may be fewer, down to `least_longer_side`.
Image jpeg_pixels(const Bitmap& jpeg, int least_longer_side);
InkImage jpeg_inks(const Bitmap& jpeg, int least_longer_side);

/// A JPEG of other pixels, which lie as the model's are stored.
Bitmap jpeg_like(const Bitmap& model, const Image& stored);
Bitmap jpeg_like(const Bitmap& model, const InkImage& stored);

}  // namespace mazepress
