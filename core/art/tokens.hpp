#pragma once

#include <string_view>

#include "core/art/floor.hpp"

namespace mazepress {

/// Shapes that a child tells apart in black ink.
enum class Emblem { star, heart, triangle, circle, diamond };

inline constexpr std::array<std::string_view, 5> emblem_names{"star", "heart", "triangle", "circle",
                                                              "diamond"};

/// An emblem's outline. It runs clockwise, within a circle of radius 1 round the origin.
Path path_of(Emblem emblem);
/// No emblem is narrower than this.
inline constexpr double emblem_width = 1.7;

/// True if a token can stand in the cell, on one passage only. Mazes depend on this, so it is frozen.
bool has_room_for_a_token(const Maze& maze, CellId cell);

/// A round area that tokens must keep out of, such as a marker.
struct Keepout {
    Point centre;
    double radius;
};

/// The size of each bead in a door's chain, in cells.
inline constexpr double bead_width = 0.11;

/// A token as it lies on one page.
struct LaidToken {
    Transform frame;  ///< From the token's own units to cells.
    Path bar{};       ///< A door's chain, in cells. Each piece is a bead once stroked with round ends.
};

/// Makes each token as large as it can be while `pens.gap` clear of the walls, the keepouts and the others.
std::vector<LaidToken> lay_tokens(const std::vector<Token>& tokens, const Artwork& art, const Pens& pens,
                                  std::span<const Keepout> keepouts);

}  // namespace mazepress
