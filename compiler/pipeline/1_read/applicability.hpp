#pragma once

#include "compiler/pipeline/1_read/layer.hpp"

namespace mazepress {

/// Reports each key of the sheet's own `layer` that means nothing to any of its shapes, or to any of its
/// activities. One that is inherited just has no effect there.
void check_keys_apply(const Layer& layer, Sheet& sheet, Diagnostics& diagnostics);

}  // namespace mazepress
