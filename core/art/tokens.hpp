#pragma once

#include <string_view>

#include "core/art/artwork.hpp"

namespace mazepress {

/// Shapes that a child tells apart in black ink.
enum class Emblem { star, heart, triangle, circle, diamond };

inline constexpr std::array<std::string_view, 5> emblem_names{"star", "heart", "triangle", "circle",
                                                              "diamond"};

/// It runs clockwise, within a circle of radius 1 round the origin.
Path path_of(Emblem emblem);

/// True if a token can stand in the cell, clear of its walls and on one passage only.
bool has_room_for_a_token(const Maze& maze, CellId cell);

/// Draws tokens of one size, each from paths like an emblem's.
class TokenTray {
public:
    /// The size suits the cells of all the puzzle's pieces.
    TokenTray(const Puzzle& puzzle, const Artwork& art);

    double radius() const { return radius_; }
    /// `up` is where the top of the paths points.
    void add(Point at, const Path& ink, const Path& cutout = {}, Point up = {0, -1});
    Tokens finish() &&;

private:
    double radius_;
    Path ink_;
    Path cutouts_;
};

}  // namespace mazepress
