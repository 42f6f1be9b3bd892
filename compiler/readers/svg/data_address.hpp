#pragma once

#include <optional>
#include <string>

namespace mazepress {

/// What a `data:` address holds. None if it is another kind of address, or damaged.
std::optional<std::string> bytes_in_address(std::string_view address);

}  // namespace mazepress
