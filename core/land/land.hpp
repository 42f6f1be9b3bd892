#pragma once

#include "core/land/profile.hpp"
#include "core/puzzle/puzzle.hpp"

// The land of a scene: a rectangle with parts left out. It decides mazes, so it is frozen.
namespace mazepress {

/// What was left out of a grid, in cells.
struct Land {
    Profile profile{};
    Box bay{};  ///< Where one end of the route is: a notch in the bottom edge, or a yard in the middle.
    bool climbs = false;  ///< The route starts in the bay and ends at the top, and not the other way round.
    std::vector<Box> rooms{};  ///< These never touch the rim, so each can be opened to a passage.
    std::vector<Box> plots{};  ///< Each holds a landmark. The largest is first.
    std::optional<Box> river{};
    std::vector<Box> crossings{};  ///< The cells that are left in the river.
};

/// A rectangle of fewer cells across or down than this is left whole.
inline constexpr int least_land_across = 4;

/// The edge of the rim that has this middle. Throws if there is none.
EdgeId rim_edge_at(const Grid& grid, Point middle);

/// Leaves a bay, and as much else of the `lie` as there is room for, out of a whole rectangle.
std::shared_ptr<const Grid> cut_land(std::shared_ptr<const Grid> whole, const Lie& lie, Random& random);

/// False if the maze has a river and only one way over it, which gives a solver no choice there.
bool offers_crossings(const Maze& maze);

/// True if a point of the grid lies in the box.
inline bool lies_in(const Box& box, Point at) {
    return box.contains({at.x, at.y, at.x, at.y});
}

}  // namespace mazepress
