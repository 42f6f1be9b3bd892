#pragma once

#include "core/geometry/path.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {

/// The connected parts of a page that are ink, or that are paper.
class Regions {
public:
    /// Ink is anything darker than white, and anything within `pencil` millimetres of that or of one of the
    /// `plugs`.
    Regions(const Raster& page, double pencil, const std::vector<Segment>& plugs = {});

    /// The number of the part that holds this place. It is negative for ink.
    int at(Point place) const;
    /// How many parts of ink there are inside `area`.
    std::size_t ink_parts(const Box& area) const;

private:
    int width_;
    int height_;
    double pixel_;
    std::vector<int> parts_;
};

}  // namespace mazepress::testing
