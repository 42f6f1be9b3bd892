#pragma once

#include "compiler/graphics/bitmaps/image.hpp"
#include "compiler/readers/mosaic/patchwork.hpp"

namespace mazepress {

/// How a picture's colours are reduced to a few.
struct PaletteBrief {
    std::size_t most_colours;
    int least_difference;  ///< Colours that are nearer than this, in sRGB's own units, become one.
};

/// The picture in a few colours, with a margin of paper. Clear pixels are paper. The result is frozen.
Patchwork in_few_colours(const Image& image, const PaletteBrief& brief);

/// Turns the picture's ground into paper, if one colour runs round most of its edge.
void clear_ground(Patchwork& picture);

}  // namespace mazepress
