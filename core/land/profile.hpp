#pragma once

#include "core/geometry/path.hpp"
#include "core/puzzle/recipe.hpp"

// The outline of a scene's land, in cells. It decides mazes, so it is frozen.
namespace mazepress {

struct Profile {
    Relief relief = Relief::flat;
    /// The top and the bottom of the land. Each runs from left to right, and is empty if it is the grid's
    /// edge.
    Polyline crest{};
    Polyline keel{};
};

/// The profile of a land whose top gate is in `gate_column`, left of the middle. The land is level from the
/// left edge to beyond that gate.
Profile profile_of(Relief relief, bool has_coast, int columns, int rows, int gate_column);

/// The height of a line that runs from left to right. It is level beyond its ends, and must not be empty.
double height_at(const Polyline& line, double x);

/// The rows of one column that lie wholly between the crest and the keel.
struct Depths {
    int first;
    int end;
};
Depths depths_in(const Profile& profile, int column, int rows);

}  // namespace mazepress
