#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"

// Turning artwork into a Drawing: for a page, with its effects as pixels, or for an outline, without them.
namespace mazepress::artwork {

struct Flattened {
    Drawing drawing;
    /// The fewest pixels to a unit in its bitmaps, and in its effects if they got fewer than were asked for.
    std::optional<double> coarsest;
};

/// The artwork as every output and printer can take it. Plain shapes stay vectors. Where an effect shows,
/// they are covered by one patch of pixels, which has the effect and what lies under it. The patch keeps
/// within `page`, and has at most `most_pixels` across the longer side of the artwork. Throws TooIntricate.
Flattened flattened(const Nodes& nodes, const std::optional<Box>& page, int most_pixels);

struct Unshaded {
    Drawing drawing;
    std::optional<Box> bounds;
};

/// The artwork in flat colours, which outlines depend on, so the result is frozen. A gradient is its mean
/// colour, faint shapes go behind the rest, filters and blending are ignored, and bitmaps and masks are
/// traced. Throws TooIntricate.
Unshaded unshaded(const Nodes& nodes);

/// The pixels to a unit at which the nodes can be drawn over `window` in good time and memory. That is
/// `wanted` unless they are very large or have very many effects. Throws TooIntricate if that leaves too few.
double affordable_scale(const Nodes& nodes, const Box& window, double wanted);

/// Paints the nodes and their effects on a clear ground, at `scale` pixels to a unit. Throws TooIntricate.
Film composited(const Nodes& nodes, const PixelBox& box, double scale);

}  // namespace mazepress::artwork
