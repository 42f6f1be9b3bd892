#pragma once

#include <cstdint>
#include <vector>

namespace mazepress {

/// No printer shows more.
inline constexpr double finest_dots_per_inch = 600;

struct Pixel {
    std::uint8_t red;
    std::uint8_t green;
    std::uint8_t blue;
    std::uint8_t alpha;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  ///< Row by row, in sRGB, not premultiplied.
};

/// As it would look in grey on white paper, with no transparency left.
Image flattened_to_grey(const Image& image);

/// As it would look on that ground, with no transparency left.
Image flattened(const Image& image, Pixel ground);

/// The most pixels that are of use across this many millimetres.
int pixels_to_print(double millimetres);

/// With this many pixels on its longer side, which must be fewer than it has. The same on every platform.
Image shrunk(const Image& image, int longer_side);

}  // namespace mazepress
