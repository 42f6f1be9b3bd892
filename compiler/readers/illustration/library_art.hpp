#pragma once

#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/illustration/library.hpp"

namespace mazepress {

enum class Rendition { light_lines, bold_lines, colour };

/// The line art whose lines are nearer to `line` millimetres, at a size of `side`.
Rendition line_art_for(double line, double side);

/// Each is made once, so that a PDF stores it once. Safe to call from any thread.
const Illustration& art_of(const LibraryPicture& picture, Rendition rendition);

/// The bold lines, to be filled.
Path lines_of(const LibraryPicture& picture);

}  // namespace mazepress
