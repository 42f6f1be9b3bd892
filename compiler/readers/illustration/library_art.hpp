#pragma once

#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/illustration/library.hpp"
#include "compiler/readers/illustration/press_ink.hpp"
#include "core/flow/mosaic.hpp"

namespace mazepress {

enum class Rendition { light_lines, bold_lines, colour };

/// The weight of line art whose lines come nearer to `line` when the picture is `side` across.
Rendition line_art_for(double line, double side);

/// The picture's art. Each is made only once, so that a PDF stores it once. Safe to call from any thread.
const Illustration& art_of(const LibraryPicture& picture, Rendition rendition);

/// The picture as a scene shows it, when its longer side is `side` millimetres. Pictures of every size then
/// have lines of much the same weight, and none under 0.3 mm. In black, all of it can be coloured in.
/// A character may have several poses, which come round as `pose` grows.
const Illustration& inked_art_of(const LibraryPicture& picture, Inking inking, double side,
                                 std::size_t pose = 0);

/// The emoji's bold line art, or the shadow of a picture that has no emoji, as a path to fill.
Path lines_of(const LibraryPicture& picture);

/// What the licence of its colour art wants every copy to carry. It is empty for one of our own drawings.
std::string_view colour_notice_of(const LibraryPicture& picture);

/// The picture's areas of colour, for a maze to run through. Safe to call from any thread.
const Mosaic& mosaic_of(const LibraryPicture& picture);

}  // namespace mazepress
