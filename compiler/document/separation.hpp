#pragma once

#include <array>

#include "compiler/document/drawing.hpp"

namespace mazepress {

/// Cyan, magenta, yellow and black, each from 0 to 1.
using Inks = std::array<double, 4>;

/// Turns sRGB into the inks that come nearest to it on a web offset press. The same on every platform.
class Separator {
public:
    /// No colour's inks add up to more than `most_ink`.
    explicit Separator(double most_ink);

    Inks operator()(const Colour& colour) const;

private:
    std::vector<Inks> table_;
};

}  // namespace mazepress
