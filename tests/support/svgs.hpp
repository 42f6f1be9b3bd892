#pragma once

#include "tests/support/scratch.hpp"

namespace mazepress::testing {

/// An SVG file with this content, on a page of 100 by 100.
std::string svg_of(const std::string& content);

/// Replaces `@PNG@` with the address of an embedded red triangle on a clear ground, `@JPEG@` with a dark disc
/// on orange, and `@SVG@` with a green kite. The bitmaps are 400 pixels wide.
std::string with_pictures(const Scratch& scratch, std::string svg);

}  // namespace mazepress::testing
