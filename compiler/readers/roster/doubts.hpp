#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/roster/columns.hpp"

namespace mazepress {

/// Warns where the table's rows may not be the pupils, or its columns not their names.
void voice_doubts(const Table& table, const Columns& columns, bool columns_were_chosen,
                  Diagnostics& diagnostics);

}  // namespace mazepress
