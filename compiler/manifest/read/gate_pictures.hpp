#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/inputs/inputs.hpp"
#include "compiler/manifest/manifest.hpp"

namespace mazepress {

/// Reads each sheet's start and finish pictures, and keeps only as many pixels as can be printed.
void load_gate_pictures(Manifest& manifest, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
