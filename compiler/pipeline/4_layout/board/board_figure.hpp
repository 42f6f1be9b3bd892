#pragma once

#include <memory>

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

/// The figure of a plate, whether that is a maze or a board of boxes.
std::unique_ptr<Figure> figure_of(Canvas& canvas, const Mount& mount, View view, Labelling labelling);

/// Lays out one board by itself, at the size that it has in `as_printed`, on a page that just holds it.
Page lay_out_board_alone(const Pack& pack, const CarvedMaze& maze, const Fit& as_printed, View view,
                         Backing backing, Typefaces& typefaces);

}  // namespace mazepress
