#pragma once

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// A colour that may let through what is under it.
struct Tint {
    Colour colour;
    double opacity = 1;
};

}  // namespace mazepress
