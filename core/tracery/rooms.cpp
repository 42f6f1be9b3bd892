#include "core/tracery/rooms.hpp"

#include <map>
#include <numeric>
#include <tuple>

namespace mazepress {
namespace {

/// Half the width of a disc that every cell must hold.
constexpr double least_radius = 0.3;
/// A tile's own centre is kept if it has this much room, so that routes run straight.
constexpr double ample_radius = 0.42;

/// The distance from a point to the room's nearest side. It is negative outside the room.
double clearance(const Room& room, Point at) {
    double least = 1e9;
    bool inside = false;
    for (const PieceSide& side : room.sides) {
        least = std::min(least, squared_distance(side, at));
        if ((side.from.y <= at.y) != (side.to.y <= at.y))
            inside ^= (cross(side.to - side.from, at - side.from) > 0) == (side.to.y > side.from.y);
    }
    return inside ? std::sqrt(least) : -std::sqrt(least);
}

Box bounds_of(const std::vector<PieceSide>& sides) {
    Box box = Box::spanning(sides.front().from, sides.front().to);
    for (const PieceSide& side : sides) box = box.joined(Box::spanning(side.from, side.to));
    return box;
}

/// Moves the centre to a roomier place, if there is one in or near the box.
void seek_centre(Room& room, const Box& box) {
    const auto try_at = [&](Point at) {
        if (const double radius = clearance(room, at); radius > room.clear_radius + 1e-3)
            std::tie(room.centre, room.clear_radius) = std::pair(at, radius);
    };
    for (const double down : {0.2, 0.5, 0.8}) {
        for (const double across : {0.2, 0.5, 0.8})
            try_at(box.top_left() + Point{across * box.width(), down * box.height()});
    }
    for (const double step : {0.16, 0.08, 0.04, 0.02}) {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}})
            try_at(room.centre + way * step);
    }
}

}  // namespace

Rooms::Rooms(const Grid& tiling, const std::vector<TilePiece>& pieces) : hosts_(pieces.size()) {
    std::iota(hosts_.begin(), hosts_.end(), PieceId{0});
    rooms_.reserve(pieces.size());
    std::vector<std::pair<double, PieceId>> thin;
    for (const TilePiece& piece : pieces) {
        Room& room = rooms_.emplace_back(Room{piece.sides, tiling.centres[piece.tile]});
        room.is_whole = std::ranges::count(room.sides, outside, &PieceSide::beyond) == 0;
        room.clear_radius = clearance(room, room.centre);
        const Box box = bounds_of(room.sides);
        const bool may_hold_a_disc = std::min(box.width(), box.height()) >= 2 * least_radius;
        if (may_hold_a_disc && room.clear_radius < (room.is_whole ? least_radius : ample_radius))
            seek_centre(room, box);
        if (room.clear_radius < least_radius)
            thin.emplace_back(box.width() * box.height(), static_cast<PieceId>(rooms_.size() - 1));
    }
    std::ranges::sort(thin);
    for (const auto& [size, piece] : thin) {
        if (rooms_[piece].clear_radius >= least_radius) continue;
        const PieceId host = closest_neighbour(piece, [](PieceId) { return true; });
        if (host == outside) continue;
        absorb(host, piece);
        Room& room = rooms_[host];
        room.clear_radius = clearance(room, room.centre);
        if (room.clear_radius < ample_radius)
            seek_centre(room, bounds_of(pieces[host].sides).joined(bounds_of(pieces[piece].sides)));
    }
}

std::vector<PieceId> Rooms::all() const {
    std::vector<PieceId> rooms;
    for (PieceId piece = 0; piece < hosts_.size(); ++piece) {
        if (hosts_[piece] == piece) rooms.push_back(piece);
    }
    return rooms;
}

PieceId Rooms::room_of(PieceId piece) const {
    while (piece != outside && hosts_[piece] != piece) piece = hosts_[piece];
    return piece;
}

PieceId Rooms::closest_neighbour(PieceId room, const std::function<bool(PieceId)>& wanted) const {
    std::map<PieceId, double> shared;
    for (const PieceSide& side : rooms_[room].sides) {
        if (side.beyond != outside && wanted(room_of(side.beyond)))
            shared[room_of(side.beyond)] += length(side.to - side.from);
    }
    return shared.empty()
               ? outside
               : std::ranges::max_element(shared, {}, [](const auto& entry) { return entry.second; })->first;
}

void Rooms::absorb(PieceId host, PieceId guest) {
    hosts_[guest] = host;
    std::vector<PieceSide>& sides = rooms_[host].sides;
    sides.insert(sides.end(), rooms_[guest].sides.begin(), rooms_[guest].sides.end());
    std::erase_if(sides, [&](const PieceSide& side) { return room_of(side.beyond) == host; });
    rooms_[host].is_whole = false;
    rooms_[guest].sides = {};
}

}  // namespace mazepress
