#pragma once

#include "compiler/pipeline/4_layout/canvas/stack.hpp"
#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// The rules, with a small puzzle of each kind that the book has, unsolved and solved. `part` counts its
/// pages.
void stack_how_to_play(Canvas& canvas, Stack& stack, const Box& content, const Volume& volume,
                       std::size_t part);

}  // namespace mazepress
