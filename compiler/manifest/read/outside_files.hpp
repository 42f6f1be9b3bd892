#pragma once

#include <set>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/inputs/inputs.hpp"

namespace mazepress {

/// A template may come from a stranger, and can name any file. This notes each one that lies neither under
/// the template's folder nor under the manifest's. With no `manifest`, that is the working directory.
void note_outside_files(const std::set<const Source*>& templates, const Source* manifest,
                        const Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
