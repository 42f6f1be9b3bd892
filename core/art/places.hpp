#pragma once

#include "core/art/artwork.hpp"
#include "core/land/land.hpp"

namespace mazepress {

/// Where a scene can put things in a maze, in cells.
struct Places {
    Profile profile{};
    std::optional<Box> bay{};
    bool climbs = false;       ///< The start is in the bay.
    std::vector<Box> rooms{};  ///< Each opens off a false branch.
    std::vector<Box> plots{};  ///< No passage leads into these.
    std::optional<Box> river{};
    std::vector<Box> bridges{};
    /// The middles of the empty cells where false branches end, with those farthest from the route first.
    std::vector<Point> dead_ends{};
    std::vector<Point> verges{};  ///< The middles of the walls that stand between two cells.
};

/// A puzzle as a scene shows it. Its route, and every choice along that, are unchanged.
struct Landscaped {
    Puzzle puzzle;
    Places places;
};

/// Opens each room that lies beside a false branch, and takes away roads that would end in mid-river.
/// `marked` are the middles of the cells that hold text.
Landscaped landscape(const Puzzle& solved, PassageStyle style, std::span<const Point> marked);

/// Gives the artwork of a landscaped puzzle its places, and the floors of its rooms.
void add_places(Artwork& art, Places places);

/// A closed curve between an oval and the box itself. A road that follows it is the edge of a round room.
Path ring_round(const Box& box);

}  // namespace mazepress
