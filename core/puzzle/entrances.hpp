#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/arithmetic/random.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

enum class Entrance { corners, sides, farthest, centre, random };

inline constexpr std::array<std::string_view, 5> entrance_names{"corners", "sides", "farthest", "centre",
                                                                "random"};

inline std::string_view name_of(Entrance entrance) {
    return entrance_names[static_cast<std::size_t>(entrance)];
}

/// True if the route runs from the top to the bottom, or from one side to the other.
inline bool runs_straight_across(Entrance entrance) {
    return entrance == Entrance::corners || entrance == Entrance::sides;
}

/// One end of the route.
struct Gate {
    CellId cell;
    std::optional<EdgeId> gap;  ///< The rim edge that is cut. None for a start in the centre.
};

struct Gates {
    Gate start;
    Gate finish;
};

/// The cell nearest to the middle of the grid's bounds.
CellId centre_cell(const Grid& grid);

/// Picks two different cells, and the rim edges to cut. Ties go to the lowest cell number.
Gates choose_gates(const Maze& maze, Entrance entrance, Random& random);

/// Picks the gates before there are any passages, so it measures distances in straight lines.
Gates choose_gates(const Grid& grid, Entrance entrance, Random& random);

}  // namespace mazepress
