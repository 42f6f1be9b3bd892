#pragma once

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/pipeline/3_select/search.hpp"

namespace mazepress {

struct CarveOptions {
    bool measure_all = false;  ///< Else only mazes that are selected by level, or are `rated`, get one.
    Fingerprints avoided{};
    Fingerprints rejected{};  ///< Also avoided, except by a locked maze.
};

/// Selects each maze. The result is empty if an error was reported.
std::vector<CarvedMaze> carve(const Plan& plan, const CarveOptions& options, GridCache& grids,
                              const Workers& workers, Diagnostics& diagnostics);

}  // namespace mazepress
