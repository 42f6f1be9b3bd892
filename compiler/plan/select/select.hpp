#pragma once

#include "compiler/plan/select/search.hpp"
#include "compiler/platform/workers.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {

/// A maze made, solved and drawn. Its puzzle and its key both come from this.
struct CarvedMaze {
    PlannedMaze plan;  ///< With the seed and the grid that won.
    std::uint64_t fingerprint = 0;
    std::optional<Level> level;
    Figures figures;
    Artwork artwork;
    std::vector<TrailMark> trail;
};

struct CarveOptions {
    bool measure_all = false;  ///< Else only mazes that are selected by level, or print it, get one.
    Fingerprints avoided{};
};

/// Selects each maze, and warns of repeats. The result is complete only if no error was reported.
std::vector<CarvedMaze> carve(const Plan& plan, const CarveOptions& options, const Workers& workers,
                              Diagnostics& diagnostics);

}  // namespace mazepress
