#pragma once

#include "compiler/plan/plan.hpp"
#include "compiler/plan/select/grid_cache.hpp"
#include "compiler/plan/typefaces.hpp"
#include "compiler/platform/workers.hpp"

namespace mazepress {

/// Reports and leaves out a sheet that cannot be made. Throws a Problem past a limit. `lock` may be null.
Plan expand(const Manifest& manifest, const Lock* lock, Typefaces& typefaces, GridCache& grids,
            const Workers& workers, Diagnostics& diagnostics);

}  // namespace mazepress
