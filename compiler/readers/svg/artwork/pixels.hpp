#pragma once

#include <optional>

#include "compiler/graphics/document/drawing.hpp"

// Pictures as the pixels that outlines are made from. They are the same on every platform, and frozen.
namespace mazepress {

inline constexpr int outline_pixels = 1000;  ///< On the longer side.

/// The strokes and fills within `bounds`, on a clear ground and with no blending. None if they are so
/// intricate that it would take long.
std::optional<Image> pixels_of(const Drawing& drawing, const Box& bounds);

/// What is neither white nor transparent. On a transparent ground, a figure that is mostly white counts
/// whole.
Mask ink_of(const Image& image);

/// Darker than this in any channel is not paper. It lets yellow count, and a scanner's off-white not.
inline constexpr int palest_ink = 200;

inline bool is_mostly_opaque(Pixel pixel) {
    return pixel.alpha >= 128;
}

/// Ink where `is_ink` is true of the pixel.
template <class Test>
Mask mask_where(const Image& image, Test is_ink) {
    Mask mask{image.width, image.height};
    mask.ink.reserve(image.pixels.size());
    for (const Pixel pixel : image.pixels) mask.ink.push_back(is_ink(pixel) ? 1 : 0);
    return mask;
}

}  // namespace mazepress
