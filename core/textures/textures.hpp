#pragma once

#include <span>

#include "core/flow/texture.hpp"

namespace mazepress {

/// Every texture, with the flows first. A new one is a function in this folder and a row in textures.cpp.
/// What a released texture draws is frozen.
std::span<const Texture* const> all_textures();

namespace textures {

extern const Texture contours;
extern const Texture whirlpools;
extern const Texture waves;
extern const Texture rays;
extern const Texture ripples;
extern const Texture spiral;
extern const Texture swirl;
extern const Texture wind;
extern const Texture woodgrain;
extern const Texture zigzag;
extern const Texture petals;
extern const Texture bricks;
extern const Texture herringbone;
extern const Texture scales;
extern const Texture penrose;
extern const Texture stars;

}  // namespace textures

}  // namespace mazepress
