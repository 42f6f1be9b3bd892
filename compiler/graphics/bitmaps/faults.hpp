#pragma once

#include <fmt/format.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"

namespace mazepress {

inline Problem damaged_picture(const std::string& name, std::string_view fault, Position named_at) {
    return {named_at, fmt::format("the picture '{}' is damaged ({})", name, fault),
            "open it in a picture editor and save it as PNG"};
}

/// Throws a Problem if a picture of this size is past the limit.
inline void check_pixel_count(std::uint64_t width, std::uint64_t height, const std::string& name,
                              Position named_at) {
    if (width * height <= limits::image_megapixels * 1'000'000) return;
    throw Problem(named_at,
                  fmt::format("'{}' is {} x {} pixels, more than the limit of {} megapixels", name, width,
                              height, limits::image_megapixels),
                  "scale it down");
}

}  // namespace mazepress
