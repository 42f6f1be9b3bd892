#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/svg/svg_reader.hpp"

namespace mazepress {

/// The PNG, JPEG or SVG whose path is the request's name, whatever that ends in. Reports what it cannot draw,
/// and throws a Problem if it cannot be read or is empty.
Illustration read_picture_file(const PictureRequest& request, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
