#pragma once

#include "compiler/pipeline/4_layout/scene/brush.hpp"

// Shapes that come out a little differently each time.
namespace mazepress {

/// A line that waves about `level`, and runs past both sides of the picture.
Polyline wave_over(Brush& brush, const Box& picture, double level, double height, double pitch);

/// The area under a line that waves about `level` from one side of the picture to the other.
Path land_under(Brush& brush, const Box& picture, double level, double height, double pitch);

/// An uneven oval in the box.
Path blob_in(Brush& brush, const Box& box);

}  // namespace mazepress
