#pragma once

#include <optional>

#include "compiler/graphics/document/drawing.hpp"

// Pictures as the pixels that outlines are made from. They are the same on every platform, and frozen.
namespace mazepress {

inline constexpr int outline_pixels = 1000;  ///< On the longer side.

/// Paints the strokes and fills within `bounds`, on a clear ground and with hard edges. None if they are so
/// intricate that it would take long.
std::optional<Image> pixels_of(const Drawing& drawing, const Box& bounds, int longer_side = outline_pixels);

/// A mask of what is neither white nor transparent. A mostly white figure on a clear ground is all ink.
Mask ink_of(const Image& image);

/// A pixel is ink if any channel is darker than this. So yellow is ink, and a scanner's off-white is not.
inline constexpr int palest_ink = 200;

inline bool is_mostly_opaque(Pixel pixel) {
    return pixel.alpha >= 128;
}

/// A mask that has ink wherever `is_ink` is true of the pixel.
template <class Test>
Mask mask_where(const Image& image, Test is_ink) {
    Mask mask{image.width, image.height};
    mask.ink.reserve(image.pixels.size());
    for (const Pixel pixel : image.pixels) mask.ink.push_back(is_ink(pixel) ? 1 : 0);
    return mask;
}

}  // namespace mazepress
