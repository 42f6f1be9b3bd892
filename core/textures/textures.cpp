#include "core/textures/textures.hpp"

#include <array>

namespace mazepress {

std::span<const Texture* const> all_textures() {
    using namespace textures;
    static constexpr std::array all{&contours,    &whirlpools, &waves,     &rays,   &ripples, &spiral,
                                    &swirl,       &wind,       &woodgrain, &zigzag, &petals,  &bricks,
                                    &herringbone, &scales,     &penrose,   &stars};
    return all;
}

}  // namespace mazepress
