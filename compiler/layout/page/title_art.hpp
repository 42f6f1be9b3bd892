#pragma once

#include "compiler/layout/canvas/stack.hpp"
#include "compiler/layout/page/volume.hpp"

namespace mazepress {

/// The mazes with the first few different heroes from `first` on. Only the library's are sure to stay sharp.
std::vector<const PlannedMaze*> heroes_from(const Volume& volume, std::size_t first, std::size_t most);

/// In a row, looking inwards.
void add_heroes(Canvas& canvas, Stack& stack, const std::vector<const PlannedMaze*>& heroes,
                double most_side);

/// A round maze whose rings are about as fine as the book's own mazes.
void draw_emblem(Canvas& canvas, const Box& box, const Volume& volume);

}  // namespace mazepress
