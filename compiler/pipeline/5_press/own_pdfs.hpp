#pragma once

#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {

/// Reports what would go wrong in print with the PDFs among the pack's own pages. Returns a finding for each.
std::vector<Preflight::Finding> inspect_own_pdfs(const Pack& pack, Diagnostics& diagnostics);

}  // namespace mazepress
