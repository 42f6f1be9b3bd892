#pragma once

#include <string>

namespace mazepress {

/// What to advise about a key that does not exist. It suggests a key only if that means the same.
std::string hint_for_unknown_key(std::string_view typed);

}  // namespace mazepress
