#pragma once

#include "compiler/pipeline/4_layout/wording/phrases.hpp"

namespace mazepress {

/// The seed and settings that make the maze again, each as it would be typed in a manifest or after --set.
/// A seed that could not be typed from the page, or that would give away a pupil's ID or legal name,
/// is replaced by its twin_seed().
Phrase stamp_of(const Pack& pack, const CarvedMaze& carved);

}  // namespace mazepress
