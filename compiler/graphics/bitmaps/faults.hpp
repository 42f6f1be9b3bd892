#pragma once

#include "compiler/foundation/diagnostics/catalogue.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"

namespace mazepress {

/// Throws a Problem if a picture of this size is past the limit.
inline void check_pixel_count(std::uint64_t width, std::uint64_t height, const std::string& name,
                              Position named_at) {
    if (width * height <= limits::image_megapixels * 1'000'000) return;
    throw Problem(named_at, "picture-too-large"_msg(name, width, height, limits::image_megapixels));
}

}  // namespace mazepress
