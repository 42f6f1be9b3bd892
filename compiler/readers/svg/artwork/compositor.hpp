#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"

namespace mazepress::artwork {

/// The pixels to a unit at which the nodes can be drawn over `window` in good time and memory. That is
/// `wanted` unless they are very large or have very many effects. Throws TooIntricate if no useful scale will
/// do.
double affordable_scale(const Nodes& nodes, const Box& window, double wanted);

/// The nodes with all their effects, on a clear ground. A point's pixel is at `scale` times the point.
Film composited(const Nodes& nodes, const PixelBox& box, double scale);

}  // namespace mazepress::artwork
