#pragma once

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/model/plan/plan.hpp"
#include "compiler/model/plan/typefaces.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

namespace mazepress {

/// Plans every maze of the manifest. Reports and leaves out a sheet that cannot be made. Throws a Problem
/// past a limit. `lock` may be null.
Plan expand(const Manifest& manifest, const Lock* lock, Typefaces& typefaces, GridCache& grids,
            const Workers& workers, Diagnostics& diagnostics);

}  // namespace mazepress
