#pragma once

#include "compiler/pipeline/1_read/keys/keys.hpp"

// The key table, written out for editors and for people.
namespace mazepress {

/// A draft-7 JSON Schema for manifests.
std::string manifest_schema();

/// The tables of keys in docs/reference/keys.md.
std::string key_reference_markdown();

/// A key's `x-control` in the schema, as docs/studio-development.md describes it. The key must have a
/// control.
nlohmann::ordered_json control_json(const Key& key);

/// The schema's `x-sections`.
nlohmann::ordered_json sections_json();

}  // namespace mazepress
