#pragma once

#include <algorithm>
#include <functional>
#include <string>

#include "compiler/graphics/bitmaps/image.hpp"

namespace mazepress {

/// What each pixel holds. `grey` and `rgb` are in sRGB, and `inks` is CMYK.
enum class Channels { grey, rgb, inks };

enum class Coding {
    deflate,  ///< A byte for each channel of each pixel, row by row, deflated.
    jpeg,     ///< A baseline file with no metadata. Its inks are inverted, as Adobe's are.
};

/// A picture of pixels, kept compressed as a PDF holds it, so that a book of photographs fits in memory.
/// Whatever is made from a JPEG is a JPEG too, and nothing else ever becomes one.
struct Bitmap {
    int width;  ///< In pixels, once the picture is upright.
    int height;
    Channels channels;
    Coding coding;
    std::string samples;
    std::string opacity{};          ///< A deflated byte for each pixel. Empty if it is opaque.
    ExifOrientation orientation{};  ///< Only a JPEG is ever stored turned.
    std::string ink_profile{};      ///< The ICC profile of a CMYK picture, if its file had one.

    int longer_side() const { return std::max(width, height); }
};

/// Compresses the image without loss. It is stored in grey if it has no colour.
Bitmap bitmap_of(const Image& image);

/// The picture's pixels, upright and in sRGB. Each call decodes them again.
Image pixels_in(const Bitmap& bitmap);

/// The picture with no more than this many pixels on its longer side.
Bitmap shrunk(const Bitmap& bitmap, int longer_side);

/// The picture as it would look in grey on white paper, with no transparency left.
Bitmap flattened_to_grey(const Bitmap& bitmap);

/// The picture as it would look over `ground`, with no transparency left.
Bitmap flattened(const Bitmap& bitmap, Pixel ground);

/// An RGB picture in the inks that `separate` gives, or in grey if it has no colour. No pixel's inks add up
/// to more than `most_ink`, where one solid ink is 1.
Bitmap in_inks(const Bitmap& bitmap, const std::function<InkPixel(Pixel)>& separate, double most_ink);

/// The most ink in any patch of a CMYK picture that is a few pixels across. One solid ink is 1.
double heaviest_ink(const Bitmap& inks);

}  // namespace mazepress
