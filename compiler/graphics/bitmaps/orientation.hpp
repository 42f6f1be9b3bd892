#pragma once

#include <string_view>

#include "compiler/graphics/bitmaps/image.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

/// How a picture's stored rows lie in it. A camera stores them as its sensor lay.
struct ExifOrientation {
    bool is_sideways = false;  ///< Each stored row is a column of the upright picture.
    bool rows_run_back = false;
    bool last_row_leads = false;

    /// From the stored picture to the upright one, each taken as a square of side 1.
    Transform turn() const;
    bool operator==(const ExifOrientation&) const = default;
};

/// What Exif tags say, which start at their TIFF header. Upright if they say nothing.
ExifOrientation exif_orientation(std::string_view tags);

Image turned_upright(Image stored, ExifOrientation orientation);

}  // namespace mazepress
