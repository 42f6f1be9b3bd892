#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compiler/pipeline/compilation.hpp"
#include "compiler/pipeline/diagnostic_json.hpp"

namespace mazepress {

/// The JSON report of docs/reference/report.md. After an error it has the diagnostics and no mazes.
std::string report_json(const Compilation& compiled);

// Its entries.
nlohmann::ordered_json maze_json(const Compilation& compiled, std::size_t index);

nlohmann::ordered_json preflight_json(const Preflight& preflight);

/// Its cover's, or else by its printer's formula.
std::optional<double> spine_of(const Compilation& compiled);

}  // namespace mazepress
