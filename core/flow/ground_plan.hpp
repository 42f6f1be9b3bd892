#pragma once

#include <memory>

#include "core/flow/flowing_grid.hpp"
#include "core/flow/partitions.hpp"

namespace mazepress::flow {

/// A brief's subject and its frame as one mosaic, in cells, with the origin in the middle.
struct GroundPlan {
    Mosaic mosaic;                          ///< Its borders are walls.
    std::vector<Mosaic::Area> colouring{};  ///< A picture's areas, as they were before any were joined.
    std::vector<AreaId> hosts{};            ///< For each of those, the area of the mosaic that it lies in.
    std::optional<AreaId> background{};
    double floor_wanted = 0;  ///< By a picture.

    /// A picture is coarsened until it has `generosity` times the floor that it wants.
    GroundPlan(const FlowBrief& brief, double generosity);

    /// Details have no floor, and neither has an area that would hold only a cell or two.
    Floors floors() const;
};

struct LaidWalls {
    WallPlan plan;
    std::vector<std::shared_ptr<const Path>> motifs;  ///< The tinted tiles of each area. Null if it has none.
};

/// All the walls that a maze on this ground could have.
LaidWalls lay_walls(const GroundPlan& ground, const Floors& floors, const FlowBrief& brief);

}  // namespace mazepress::flow
