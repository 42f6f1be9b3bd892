#pragma once

#include "compiler/graphics/text/font.hpp"

namespace mazepress {

// These fonts are for large lettering. They are compiled in, so they are the same on every computer.

/// A heavy, bouncing face for children. Its a and g are those that they learn to write.
const Font& playful_font();
/// An elegant face with serifs, for adults.
const Font& stately_font();

}  // namespace mazepress
