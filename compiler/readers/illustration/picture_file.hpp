#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/svg/svg_reader.hpp"

namespace mazepress {

/// Reads the file at `request.name` as a PNG, JPEG or SVG, whatever its extension. Reports any parts that
/// cannot be drawn. Throws a Problem if the file cannot be read or shows nothing.
Illustration read_picture_file(const PictureRequest& request, Inputs& inputs, Diagnostics& diagnostics);

/// Reads a picture to be printed. One of pixels is shrunk to `most_pixels` across, and must not be blank.
Illustration read_shown_picture(const PictureRequest& request, int most_pixels, Inputs& inputs,
                                Diagnostics& diagnostics);

}  // namespace mazepress
