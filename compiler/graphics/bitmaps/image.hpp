#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace mazepress {

/// No printer shows more.
inline constexpr double finest_dots_per_inch = 600;

/// In sRGB, not premultiplied.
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

/// As it would look in grey on white paper, with no transparency left.
Image flattened_to_grey(Image image);

/// As it would look on that ground, with no transparency left.
Image flattened(Image image, Pixel ground);

/// The most pixels that are of use across this many millimetres.
int pixels_to_print(double millimetres);

/// With no more than this many pixels on its longer side. The same on every platform.
Image shrunk(const Image& image, int longer_side);
InkImage shrunk(const InkImage& image, int longer_side);

}  // namespace mazepress
