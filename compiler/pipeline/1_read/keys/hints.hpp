#pragma once

#include "compiler/foundation/diagnostics/message.hpp"

namespace mazepress {

/// What to advise about a key that does not exist. It suggests a key only if that means the same.
Message hint_for_unknown_key(std::string_view typed);

}  // namespace mazepress
