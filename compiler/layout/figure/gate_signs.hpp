#pragma once

#include "compiler/layout/canvas/canvas.hpp"
#include "compiler/layout/figure/spot_finder.hpp"

namespace mazepress {

/// What marks one gate.
struct Sign {
    Block label;  ///< One line, or none.
    std::shared_ptr<const Image> image{};
    Size image_size{};
};

/// Puts each sign as near its gap as it can go without touching a wall or the other sign.
/// A start that has no gap gets a legend instead: its marker beside its label.
void place_gate_signs(Canvas& canvas, const Site& site, Sign start, Sign finish);

}  // namespace mazepress
