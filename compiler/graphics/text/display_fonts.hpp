#pragma once

#include "compiler/graphics/text/font.hpp"

namespace mazepress {

// These fonts are compiled in, so they are the same on every computer.

/// A heavy, bouncing face for children. Its a and g are those that they learn to write.
const Font& playful_font();
/// An elegant face with serifs, for adults.
const Font& stately_font();

/// The letters of algebra. Its x is curly, and so cannot be taken for a times sign.
const Font& maths_italic_font();

}  // namespace mazepress
