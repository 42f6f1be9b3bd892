#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/arithmetic/random.hpp"

namespace mazepress {

/// A place for a box, counted along rows of eight. The eighth is never used, so that no row touches the next.
using Berth = int;
/// A set of berths, with a bit for each.
using Berths = std::uint64_t;

inline constexpr int berths_to_a_row = 8;
inline constexpr int most_network_columns = 7;
inline constexpr int most_network_rows = 8;

inline bool suits_a_network(int columns, int rows) {
    return columns >= 3 && columns <= most_network_columns && rows >= 3 && rows <= most_network_rows;
}

inline int column_of(Berth berth) {
    return berth % berths_to_a_row;
}
inline int row_of(Berth berth) {
    return berth / berths_to_a_row;
}
inline Berths only(Berth berth) {
    return Berths{1} << berth;
}

/// Calls `visit` for each of the berths, from the top left.
template <class Visit>
void for_each_berth(Berths berths, Visit visit) {
    for (; berths != 0; berths &= berths - 1) visit(std::countr_zero(berths));
}

/// What a network must be like.
struct NetworkBrief {
    int columns;
    int rows;
    int boxes;       ///< The finish is one. Any other berths stay empty.
    int steps;       ///< The boxes of the route, without the finish.
    int wrong_ways;  ///< The most that one of those has.
};

/// Boxes in rows, joined by paths that run across, down or aslant, and never cross.
struct BoxNetwork {
    std::vector<Berth> route{};  ///< From the top row to a box that is not beside the first.
    Berths boxes = 0;

    /// The boxes that paths join this one to.
    Berths joined(Berth box) const { return joined_[static_cast<std::size_t>(box)]; }
    /// Where the right path of any box but the finish leads.
    Berth onward(Berth box) const { return onward_[static_cast<std::size_t>(box)]; }

    /// Adds a path between two boxes, or takes away the one that is there.
    void toggle(Berth one, Berth other) {
        joined_[static_cast<std::size_t>(one)] ^= only(other);
        joined_[static_cast<std::size_t>(other)] ^= only(one);
    }
    /// Adds the right path of `from`.
    void lead(Berth from, Berth to) {
        toggle(from, to);
        onward_[static_cast<std::size_t>(from)] = static_cast<std::int8_t>(to);
    }

private:
    std::array<Berths, 64> joined_{};
    std::array<std::int8_t, 64> onward_{};
};

/// Lays a network in which:
/// - every box of the route has a wrong way, and the route is not the shortest way to the finish;
/// - right paths lead from every other box into a ring, and never back to the route;
/// - the look of the paths gives the route away as little as can be.
/// None if it finds no such network. Frozen: see docs/recipe.md.
std::optional<BoxNetwork> lay_network(const NetworkBrief& brief, Random& random);

/// How many paths each box is from the finish, by its berth.
std::array<int, 64> paths_to_finish(const BoxNetwork& network);

/// How far the tricks that go by the look of the paths are from chance, along the route. 0 is best.
int tilt_of(const BoxNetwork& network, const NetworkBrief& brief);

}  // namespace mazepress
