#pragma once

#include "compiler/pipeline/compilation.hpp"

namespace mazepress {

/// The JSON report of docs/commands.md. After an error it has the diagnostics and no mazes.
std::string report_json(const Compilation& compiled);

}  // namespace mazepress
