#pragma once

#include <array>

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// Cyan, magenta, yellow and black, each from 0 to 1.
using Inks = std::array<double, 4>;

/// Turns sRGB into the inks that come nearest to it on the standard press. It gives the same on every
/// platform.
class Separator {
public:
    /// No colour's inks add up to more than `most_ink`.
    explicit Separator(double most_ink);

    Inks operator()(const Colour& colour) const;
    /// Gives an RGB picture in CMYK, or in grey if it has no colour.
    Bitmap operator()(const Bitmap& picture) const;

private:
    double most_ink_;
    std::vector<Inks> table_;
};

}  // namespace mazepress
