#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

using Picturing = const Setting<PictureName>*;

/// What stands in a maze. It is settled before the page is, as the words name only these and the key shows
/// them.
struct Furnishing {
    /// For each of its rooms, and each of its plots. Any may be null.
    std::vector<Picturing> in_rooms{};
    std::vector<Picturing> on_plots{};
    bool has_pond = false;  ///< The first plot is a pond, and its picture swims there.
    /// Each is a place in the list of its dead ends, and what lies there.
    std::vector<std::pair<std::size_t, Picturing>> in_dead_ends{};
};

Furnishing furnish(const CarvedMaze& maze);

/// The pictures of the list that have no part in the maze's tale, and are neither its prize nor like its
/// goal.
std::vector<Picturing> extras_among(const Scenery& pictures, const PlannedMaze& maze);

}  // namespace mazepress
