#pragma once

#include "compiler/diagnostics/source.hpp"
#include "compiler/pictures/image.hpp"

namespace mazepress {

/// The right way up, by its EXIF orientation. Throws a Problem at `named_at` if it is damaged or past a
/// limit.
Image decode_jpeg(std::string_view bytes, const std::string& name, Position named_at);

}  // namespace mazepress
