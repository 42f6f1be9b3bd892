#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/diagnostics/source.hpp"

namespace mazepress {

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
    std::string png;            ///< The same picture as a file.
};

/// Any kind of PNG. Throws a Problem at `named_at` if it is not one, is damaged or is past the limit.
/// This is the only place that knows libpng.
Image decode_png(std::string bytes, const std::string& name, Position named_at);

/// As it would look in grey on white paper, with no transparency left.
Image flattened_to_grey(const Image& image);

}  // namespace mazepress
