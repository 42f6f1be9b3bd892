#pragma once

#include "core/design/tour.hpp"

namespace mazepress {

/// A winding way in which a cell has no neighbour but the one before and the one after. It aims at a third of
/// the grid's cells. Empty if it found none.
Way lay_stepping_way(const Grid& grid, CellId start, CellId finish, Random& random);

}  // namespace mazepress
