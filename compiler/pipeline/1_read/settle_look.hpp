#pragma once

#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Fills in what the sheet leaves to its theme, and reports colours that will not print.
void settle_look(Sheet& sheet, const Pack& pack, Diagnostics& diagnostics);

}  // namespace mazepress
