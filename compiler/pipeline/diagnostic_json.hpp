#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compiler/foundation/diagnostics/catalogue.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

/// An entry of the report's `diagnostics`.
nlohmann::ordered_json diagnostic_json(const Diagnostic& diagnostic);

}  // namespace mazepress
