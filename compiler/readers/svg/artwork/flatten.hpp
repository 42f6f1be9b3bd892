#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"

namespace mazepress::artwork {

struct Flattened {
    Drawing drawing;
    /// The fewest pixels to a unit in its bitmaps, or in its effects if they got fewer than were asked for.
    std::optional<double> coarsest;
};

/// The artwork as every output and printer can take it. Plain shapes stay vectors. Where an effect shows,
/// they are covered by one patch of pixels, which has the effect and what lies under it. The patch keeps
/// within `page`, and has at most `most_pixels` across the longer side of the artwork. Throws TooIntricate.
Flattened flattened(const Nodes& nodes, const std::optional<Box>& page, int most_pixels);

}  // namespace mazepress::artwork
