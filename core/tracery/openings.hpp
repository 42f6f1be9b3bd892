#pragma once

#include <vector>

#include "core/tracery/rooms.hpp"

namespace mazepress {

// Where a wall may be taken down: only where it is long enough, and a pencil can get through.

struct Opening {
    PieceId first;
    PieceId second;              ///< Above `first`.
    std::vector<Segment> walls;  ///< End to end, with the first room on their right.

    Segment span() const { return {walls.front().from, walls.back().to}; }
};

/// At most one for any two rooms, and `most_neighbours` for each.
std::vector<Opening> find_openings(const Rooms& rooms);

struct RimStretch {
    Polyline points;
    PieceId door_of = outside;
};

/// The rims in stretches. Each room that `is_kept` gets a door wherever its share of a rim allows.
std::vector<std::vector<RimStretch>> find_doors(const Rooms& rooms,
                                                const std::vector<std::vector<RimSide>>& rims,
                                                const std::function<bool(PieceId)>& is_kept);

}  // namespace mazepress
