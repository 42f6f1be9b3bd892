#pragma once

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {

/// Checks what only the user's own pictures and PDFs can put past the printer's limits: the size of the
/// book's file, and the ink in CMYK pictures, which is never changed.
void inspect_users_files(const Pack& pack, const Document& book, const Workers& workers, Preflight& preflight,
                         Diagnostics& diagnostics);

}  // namespace mazepress
