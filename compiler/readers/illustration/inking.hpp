#pragma once

#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {

/// The widths of a picture's outlines, in its own units.
struct Nibs {
    double line;  ///< Round each shape. It is 0 for none.
    double edge;  ///< Round the whole picture.
};

/// The near-black of the outlines in a colour picture.
inline constexpr Colour sepia{0.2, 0.13, 0.12};

/// Outlines a picture of flat shapes. In black ink each shape turns white, but for small dark ones, such as
/// eyes. A stroke that is wide enough to be a limb is outlined as a shape is.
Drawing inked(const Drawing& flat, const Nibs& nibs, Inking inking);

/// A white shape that stands out by `width` all round a picture that inked() made, to be drawn under it.
Illustration halo_of(const Illustration& picture, double width);

/// All that the flat shapes cover, as a path to fill. Outlines of mazes depend on it, so it is frozen.
Path shadow_of(const Drawing& flat);

}  // namespace mazepress
