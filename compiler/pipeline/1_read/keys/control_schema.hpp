#pragma once

#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {

/// A key's `x-control` in the schema, as docs/studio-development.md describes it. The key must have a
/// control.
nlohmann::ordered_json control_json(const Key& key);

/// The schema's `x-sections`.
nlohmann::ordered_json sections_json();

}  // namespace mazepress
