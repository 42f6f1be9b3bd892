// Reducing a picture to the few areas that a maze can run through. The results are frozen.
#pragma once

#include <optional>
#include <variant>

#include "compiler/graphics/bitmaps/image.hpp"
#include "core/flow/mosaic.hpp"

namespace mazepress {

/// A picture is reduced at this many pixels on its longer side.
inline constexpr int mosaic_pixels = 720;

/// Why a picture would not make a good maze.
enum class Unfitness {
    blank,       ///< It is all one colour, from edge to edge.
    one_colour,  ///< It is a silhouette, with no parts.
    too_thin,
    too_busy,
};

/// Reduces a picture that is drawn in flat colours, on a clear ground and with no outlines.
Mosaic mosaic_of_flat_art(const Image& image);

/// Reduces any picture, as gently as will leave it tidy.
std::variant<Mosaic, Unfitness> mosaic_of(const Image& image);

/// What is wrong with a mosaic as a maze's picture, if anything.
std::optional<Unfitness> unfitness_of(const Mosaic& mosaic);

}  // namespace mazepress
