#pragma once

#include <string>

// The key table, written out for editors and for people.
namespace mazepress {

/// A draft-7 JSON Schema for manifests.
std::string manifest_schema();

/// The tables of keys in docs/reference/keys.md.
std::string key_reference_markdown();

}  // namespace mazepress
