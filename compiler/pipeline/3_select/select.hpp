#pragma once

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/pipeline/3_select/search.hpp"

namespace mazepress {

/// Which mazes have their level measured. It is needed by those that are selected by level, or are `rated`.
enum class Measuring { as_needed, every_maze };

struct CarveOptions {
    Measuring measuring = Measuring::as_needed;
    Fingerprints avoided{};   ///< The mazes of earlier volumes, which no maze may repeat.
    Fingerprints rejected{};  ///< The mazes that a lock says were replaced. Only a locked maze may be one.
};

/// Selects and draws each maze, in the plan's order. The result is empty if an error was reported.
std::vector<CarvedMaze> carve(const Plan& plan, const CarveOptions& options, GridCache& grids,
                              const Workers& workers, Diagnostics& diagnostics);

}  // namespace mazepress
