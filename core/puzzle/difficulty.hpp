#pragma once

#include "core/puzzle/puzzle.hpp"
#include "core/puzzle/solve.hpp"

namespace mazepress {

/// A place on the scale of docs/reference/difficulty.md, in hundredths: 100 is a first maze and 1000 a full
/// page at its hardest.
using Level = int;

/// The work that a modelled person with a pencil can expect to do, in cells walked. The puzzle need not be
/// solved. Selection picks published mazes by it, so its result is frozen, and the same on every platform.
double effort(const Puzzle& puzzle);

/// The effort of finding this one `way`, with every other passage that a rule allows taken as a wrong turn.
double effort_along(const Maze& maze, const std::vector<CellId>& way, const MayPass& may_pass);

/// The level of an effort. It grows with the logarithm, and can fall outside 100 to 1000.
Level level_of(double effort);

inline Level difficulty(const Puzzle& puzzle) {
    return level_of(effort(puzzle));
}

/// Brings a maze that is already near a level nearer still, by hanging parts of its false branches on other
/// branches. The route and the loops stay as they are. It may end short of the level.
void tune(Puzzle& puzzle, Level level, Random& random);

}  // namespace mazepress
