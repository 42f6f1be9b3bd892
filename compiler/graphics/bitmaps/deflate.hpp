#pragma once

#include <string>
#include <string_view>

namespace mazepress {

/// In zlib's format, as a PDF holds it. The same on every platform.
std::string deflated(std::string_view data);

/// Undoes deflated(), whose data had `size` bytes.
std::string inflated(std::string_view packed, std::size_t size);

}  // namespace mazepress
