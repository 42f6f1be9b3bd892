#pragma once

#include "compiler/inputs/inputs.hpp"
#include "compiler/plan/select/select.hpp"

namespace mazepress {

/// The mazes of the manifests that `pack` avoids, found by selecting them all again.
/// Their errors are reported, and then a Problem is thrown. Their warnings are not this pack's concern.
Fingerprints mazes_to_avoid(const Pack& pack, Inputs& inputs, Typefaces& typefaces, const Workers& workers,
                            Diagnostics& diagnostics);

}  // namespace mazepress
