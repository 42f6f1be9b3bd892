#pragma once

#include "compiler/pipeline/compilation.hpp"

namespace mazepress {

/// What `check` prints: each sheet, with a table of its mazes.
std::string details_text(const Compilation& compiled);

/// "24 mazes on 30 pages".
std::string summary_text(const Compilation& compiled);

}  // namespace mazepress
