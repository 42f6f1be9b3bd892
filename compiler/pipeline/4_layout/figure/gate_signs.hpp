#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"

namespace mazepress {

/// What marks one gate.
struct Sign {
    Block label;                   ///< One line, or none.
    std::optional<Box> picture{};  ///< Where the gate's picture stands.
};

/// An imaginary gap for a start that has none.
Gap legend_gap(const Artwork& art);

/// Puts each label as near its gap as it can go without touching anything, and adds it to what the site has.
/// A start that has no gap gets a legend instead: its marker beside its label.
void place_gate_signs(Canvas& canvas, Site& site, Sign start, Sign finish);

}  // namespace mazepress
