#pragma once

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

/// A lone maze's cell in millimetres, where it is not drawn at its printed size.
inline constexpr double lone_cell = 9.6;

/// Lays out one maze by itself, on a page that just holds it. Its cells are `cell` millimetres wide.
Page lay_out_alone(const Pack& pack, const CarvedMaze& maze, const Fit& as_printed, double cell, View view,
                   Backing backing, Typefaces& typefaces);

}  // namespace mazepress
