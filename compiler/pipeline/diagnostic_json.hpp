#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compiler/foundation/diagnostics/catalogue.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

/// An entry of the report's `diagnostics`.
nlohmann::ordered_json diagnostic_json(const Diagnostic& diagnostic);

/// The report's entry with `messageParts` and `hintParts`. Those are its words as lists of strings and of
/// `{key, value}`, so that a form can put its own labels where they name a setting.
nlohmann::ordered_json diagnostic_json_for_a_form(const Diagnostic& diagnostic);

}  // namespace mazepress
