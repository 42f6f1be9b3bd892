#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/arithmetic/random.hpp"

namespace mazepress {

/// A place for a box, counted along rows of eight. The eighth is never used, so that no row touches the next.
using Spot = int;
/// A set of spots, with a bit for each.
using Spots = std::uint64_t;

inline constexpr int spots_to_a_row = 8;
inline constexpr int most_network_columns = 7;
inline constexpr int most_network_rows = 8;

inline int column_of(Spot spot) {
    return spot % spots_to_a_row;
}
inline int row_of(Spot spot) {
    return spot / spots_to_a_row;
}
inline Spots only(Spot spot) {
    return Spots{1} << spot;
}

/// Calls `visit` for each of the spots, from the top left.
template <class Visit>
void for_each_spot(Spots spots, Visit visit) {
    for (; spots != 0; spots &= spots - 1) visit(std::countr_zero(spots));
}

/// What a network must be like.
struct NetworkBrief {
    int columns;
    int rows;
    int boxes;       ///< The finish is one. Any other spots stay empty.
    int steps;       ///< The boxes of the route, without the finish.
    int wrong_ways;  ///< The most that one of those has.
};

/// Boxes in rows, joined by paths that run across, down or aslant, and never cross.
struct Network {
    std::vector<Spot> route{};  ///< From the top row to the bottom one.
    Spots boxes = 0;

    /// The boxes that paths join this one to.
    Spots joined(Spot box) const { return joined_[static_cast<std::size_t>(box)]; }
    /// Where the right path of any box but the finish leads.
    Spot onward(Spot box) const { return onward_[static_cast<std::size_t>(box)]; }

    /// Adds a path between two boxes, or takes away the one that is there.
    void toggle(Spot one, Spot other) {
        joined_[static_cast<std::size_t>(one)] ^= only(other);
        joined_[static_cast<std::size_t>(other)] ^= only(one);
    }
    /// Adds the right path of `from`.
    void lead(Spot from, Spot to) {
        toggle(from, to);
        onward_[static_cast<std::size_t>(from)] = static_cast<std::int8_t>(to);
    }

private:
    std::array<Spots, 64> joined_{};
    std::array<std::int8_t, 64> onward_{};
};

/// Lays a network in which:
/// - every box of the route has a wrong way, and the route is not the shortest way to the finish;
/// - right paths lead from every other box into a ring, and never back to the route;
/// - the look of the paths gives the route away as little as can be.
/// None if it finds no such network. Frozen: see docs/recipe.md.
std::optional<Network> lay_network(const NetworkBrief& brief, Random& random);

/// How many paths each box is from the finish, by its spot.
std::array<int, 64> paths_to_finish(const Network& network);

/// How far the tricks that go by the look of the paths are from chance, along the route. 0 is best.
int tilt_of(const Network& network, const NetworkBrief& brief);

}  // namespace mazepress
