#pragma once

#include "core/puzzle/difficulty.hpp"

namespace mazepress {

/// Brings a maze that is already near a level nearer still, by hanging parts of its false branches on other
/// branches. The route and the loops stay as they are. It may end short of the level.
void tune(Puzzle& puzzle, Level level, Random& random);

}  // namespace mazepress
