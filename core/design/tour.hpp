#pragma once

#include <span>

#include "core/design/stride.hpp"

namespace mazepress {

/// Steps from neighbour to neighbour. The first has only its cell.
using Way = std::vector<Link>;

std::vector<CellId> cells_of(const Way& way);
Way way_along(const Grid& grid, const std::vector<CellId>& cells);

struct TourBrief {
    CellId start;
    CellId finish;
    Keenness keenness;
    /// It keeps well away from these, and is then free to leave parts of the grid unvisited.
    std::span<const CellId> shunned{};
};

/// A route that never meets itself, visits most ninths of the grid and keeps off the rim, as far as the grid
/// allows. Empty only if the shunned cells were always in its way.
Way lay_tour(const Terrain& terrain, const TourBrief& brief, Random& random);

}  // namespace mazepress
