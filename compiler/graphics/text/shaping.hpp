#pragma once

#include "compiler/graphics/text/font_library.hpp"
#include "compiler/graphics/text/line.hpp"

namespace mazepress {

/// Shapes text of one direction, in `font` as far as it has the characters and in fallback fonts beyond that.
/// The runs come back from left to right.
std::vector<Run> shape_word(std::string_view word, bool right_to_left, const Font& font, Weight weight,
                            FontLibrary& library);

}  // namespace mazepress
