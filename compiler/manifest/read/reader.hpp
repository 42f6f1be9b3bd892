#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/inputs/inputs.hpp"
#include "compiler/manifest/manifest.hpp"

namespace mazepress {

/// Reads a manifest, its templates, and `overrides` of the form KEY=VALUE. `source` may be null.
/// Reports every mistake that it can, and throws a Problem when it cannot read on.
Manifest read_manifest(const Source* source, const std::vector<std::string>& overrides, Inputs& inputs,
                       Diagnostics& diagnostics);

}  // namespace mazepress
