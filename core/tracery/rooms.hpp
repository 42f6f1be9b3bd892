#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "core/tracery/dissection.hpp"

namespace mazepress {

/// Pieces with no wall between them. A room goes by the number of one of its pieces.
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

    /// The numbers of all the rooms, in rising order.
    std::vector<PieceId> all() const;
    const Room& operator[](PieceId room) const { return rooms_[room]; }
    /// The room that a piece is part of. For `outside` it gives `outside`.
    PieceId room_of(PieceId piece) const;

    /// The `wanted` room that shares the most wall with this one, or `outside` if none shares any.
    PieceId closest_neighbour(PieceId room, const std::function<bool(PieceId)>& wanted) const;
    /// Takes down the walls between the two. The host keeps its number and its centre.
    void absorb(PieceId host, PieceId guest);

private:
    std::vector<Room> rooms_;
    std::vector<PieceId> hosts_;
};

/// A wall between two rooms that may be taken down, as it is long enough and a pencil can get through.
struct Opening {
    PieceId first;
    PieceId second;              ///< A higher number than `first`.
    std::vector<Segment> walls;  ///< End to end, with the first room on their right.

    Segment span() const { return {walls.front().from, walls.back().to}; }
};

/// Finds at most one opening between any two rooms, and at most `most_neighbours` for each room.
std::vector<Opening> find_openings(const Rooms& rooms);

struct RimStretch {
    Polyline points;
    PieceId door_of = outside;  ///< The room whose door this is, or `outside` for plain wall.
};

/// Cuts the rims into stretches. Each room that `is_kept` gets a door wherever its share of a rim allows.
std::vector<std::vector<RimStretch>> find_doors(const Rooms& rooms,
                                                const std::vector<std::vector<RimSide>>& rims,
                                                const std::function<bool(PieceId)>& is_kept);

}  // namespace mazepress
