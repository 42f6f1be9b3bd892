#pragma once

#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/illustration/library.hpp"

namespace mazepress {

enum class Rendition { light_lines, bold_lines, colour };

/// The weight of line art whose lines come nearer to `line` when the picture is `side` across.
Rendition line_art_for(double line, double side);

/// The picture's art. Each is made only once, so that a PDF stores it once. Safe to call from any thread.
const Illustration& art_of(const LibraryPicture& picture, Rendition rendition);

/// The picture's bold line art, as a path to fill.
Path lines_of(const LibraryPicture& picture);

}  // namespace mazepress
