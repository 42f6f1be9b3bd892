#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "core/tracery/dissection.hpp"

namespace mazepress {

/// Pieces with no wall between them. It has the number of one of them.
struct Room {
    std::vector<PieceSide> sides;
    Point centre;
    double clear_radius = 0;
    bool is_whole = false;  ///< It is one uncut tile.

    /// True if a pencil on this line touches no side but those that `is_open`.
    template <class IsOpen>
    bool lets_pass(const Segment& line, double pencil, IsOpen is_open) const {
        const Box swept = Box::spanning(line.from, line.to).grown(pencil / 2);
        return std::ranges::all_of(sides, [&](const PieceSide& side) {
            return !swept.overlaps(Box::spanning(side.from, side.to)) || is_open(side) ||
                   squared_distance(side, line) >= pencil * pencil / 4;
        });
    }
};

/// Joins each piece that is too thin for a pencil to the neighbour with which it shares the most wall.
class Rooms {
public:
    Rooms(const Grid& tiling, const std::vector<TilePiece>& pieces);

    /// In order.
    std::vector<PieceId> all() const;
    const Room& operator[](PieceId room) const { return rooms_[room]; }
    /// `outside` stays so.
    PieceId room_of(PieceId piece) const;

    /// Of those that are `wanted`, or else `outside`.
    PieceId closest_neighbour(PieceId room, const std::function<bool(PieceId)>& wanted) const;
    /// Takes down the walls between the two. The host keeps its number and its centre.
    void absorb(PieceId host, PieceId guest);

private:
    std::vector<Room> rooms_;
    std::vector<PieceId> hosts_;
};

}  // namespace mazepress
