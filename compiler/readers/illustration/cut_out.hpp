#pragma once

#include "compiler/readers/illustration/illustration.hpp"

namespace mazepress {

/// A picture of pixels as a sticker: cut out of its clear or white background, and given a white edge. It can
/// then lie on any colours with no transparency, which printers forbid. A photograph keeps its rectangle.
Illustration cut_out(const Illustration& picture);

}  // namespace mazepress
