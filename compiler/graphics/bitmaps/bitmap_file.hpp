#pragma once

#include <optional>
#include <string>

#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/graphics/bitmaps/bitmap.hpp"

// PNG and JPEG files. Each function that takes `named_at` throws a Problem there if the file is damaged or
// past a limit, and calls the file `name`.
namespace mazepress {

/// Reads a PNG or a JPEG, which it tells by the first bytes. None if the file is neither.
std::optional<Bitmap> read_bitmap(std::string_view bytes, const std::string& name, Position named_at);

/// Reads a PNG or a JPEG to cut an outline from, with decode_png() or decode_jpeg(). None if it is neither.
std::optional<Bitmap> read_outline_bitmap(std::string_view bytes, const std::string& name, Position named_at);

bool is_jpeg(std::string_view bytes);

/// Reads any kind of PNG, upright and in sRGB.
Bitmap read_png(std::string_view bytes, const std::string& name, Position named_at);

/// The pixels, upright, with any colour profile ignored. Outlines depend on them, so they are frozen.
Image decode_png(std::string_view bytes, const std::string& name, Position named_at);

/// Writes a PNG whose only metadata is its resolution, if one is given.
std::string encode_png(const Image& image, std::optional<double> pixels_per_millimetre);

/// Keeps the file's compressed picture and drops its metadata. The picture is compressed again only if its
/// colours must be converted to sRGB, or its inks inverted.
Bitmap read_jpeg(std::string_view bytes, const std::string& name, Position named_at);

/// The pixels, upright, with any colour profile ignored. Outlines depend on them, so they are frozen.
Image decode_jpeg(std::string_view bytes, const std::string& name, Position named_at);

/// The pixels as stored, so perhaps not upright. They may be scaled down as far as `least_longer_side`.
Image jpeg_pixels(const Bitmap& jpeg, int least_longer_side);
InkImage jpeg_inks(const Bitmap& jpeg, int least_longer_side);

/// Compresses pixels as a JPEG with the model's orientation. They must be turned as the model's are stored.
Bitmap jpeg_like(const Bitmap& model, const Image& stored);
Bitmap jpeg_like(const Bitmap& model, const InkImage& stored);

}  // namespace mazepress
