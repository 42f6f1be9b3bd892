#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/geometry/geometry.hpp"

// Pictures as plain pixels in memory.
namespace mazepress {

/// No printer shows more.
inline constexpr double finest_dots_per_inch = 600;

/// A colour in sRGB, not premultiplied by its alpha. An alpha of 255 is opaque.
struct Pixel {
    std::uint8_t red;
    std::uint8_t green;
    std::uint8_t blue;
    std::uint8_t alpha;
};

/// Cyan, magenta, yellow and black. 255 is solid ink.
using InkPixel = std::array<std::uint8_t, 4>;

template <class Dot>
struct PixelGrid {
    int width = 0;
    int height = 0;
    std::vector<Dot> pixels;  ///< Row by row.
};

using Image = PixelGrid<Pixel>;
using InkImage = PixelGrid<InkPixel>;

bool is_opaque(const Image& image);
bool is_grey(const Image& image);

/// The image as it would look in grey on white paper, with no transparency left.
Image flattened_to_grey(Image image);

/// The image as it would look over `ground`, with no transparency left.
Image flattened(Image image, Pixel ground);

/// The most pixels that a printer can show across this length. It is at least 1.
int pixels_to_print(double millimetres);

/// The image with no more than this many pixels on its longer side. It is the same on every platform.
Image shrunk(const Image& image, int longer_side);
InkImage shrunk(const InkImage& image, int longer_side);

/// How a picture's stored rows relate to the upright picture. A camera stores them as its sensor was held.
struct ExifOrientation {
    bool is_sideways = false;     ///< Each stored row is a column of the upright picture.
    bool rows_run_back = false;   ///< Each stored row is read from its end.
    bool last_row_leads = false;  ///< The stored rows are read from the last to the first.

    /// Maps the stored picture to the upright one, each taken as a square of side 1.
    Transform turn() const;
    bool operator==(const ExifOrientation&) const = default;
};

/// The orientation in Exif tags, which must start at their TIFF header. Upright if they give none.
ExifOrientation exif_orientation(std::string_view tags);

Image turned_upright(Image stored, ExifOrientation orientation);

}  // namespace mazepress
