#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

using Picturing = const Setting<PictureName>*;

/// Who waits in a maze's rooms and dead ends. It is settled before the page is, as the words name only these.
struct Furnishing {
    std::vector<Picturing> in_rooms{};  ///< For each of its rooms. Any may be null.
    /// Each is a place in the list of its dead ends, and what lies there.
    std::vector<std::pair<std::size_t, Picturing>> in_dead_ends{};

    bool shows(Picturing picture) const;
};

Furnishing furnish(const CarvedMaze& maze);

/// The pictures of the list that have no part in the maze's tale, and are not its prize.
std::vector<Picturing> extras_among(const Scenery& pictures, const PlannedMaze& maze);

}  // namespace mazepress
