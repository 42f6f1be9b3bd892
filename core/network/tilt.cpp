#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <span>

#include "core/network/network.hpp"
#include "core/network/trick.hpp"

namespace mazepress {

std::array<int, 64> paths_to_finish(const BoxNetwork& network) {
    std::array<int, 64> paths{};
    Berths reached = only(network.route.back());
    Berths edge = reached;
    for (int distance = 1; edge != 0; ++distance) {
        Berths next = 0;
        for_each_berth(edge, [&](Berth box) { next |= network.joined(box); });
        edge = next & ~reached;
        reached |= edge;
        for_each_berth(edge, [&](Berth box) { paths[static_cast<std::size_t>(box)] = distance; });
    }
    return paths;
}

int tilt_of(const BoxNetwork& network, const NetworkBrief& brief) {
    // The first three tricks head for the finish, which is what children try first.
    constexpr std::array weights{3, 3, 3, 1, 2, 1};
    // A fork with one wrong way is as bad as a trick that is most of a fork ahead.
    constexpr int for_a_narrow_choice = 2500;
    // The last step always heads for the finish, so those tricks are held to a little under chance.
    constexpr int head_start = 8;
    const std::array<int, 64> paths = paths_to_finish(network);
    const std::vector<Berth>& route = network.route;
    std::array<TrickTally, weights.size()> tallies{TrickTally(head_start), TrickTally(head_start),
                                                   TrickTally(head_start)};
    int tilt = 0;
    for (std::size_t step = 0; step + 1 < route.size(); ++step) {
        const Berth fork = route[step];
        std::array<std::array<int, 6>, weights.size()> measures{};
        std::size_t ways = 0;
        const auto add_way = [&](Berth to) {
            const int across = std::abs(column_of(to) - column_of(route.back()));
            const int down = std::abs(row_of(to) - row_of(route.back()));
            const bool is_aslant = column_of(to) != column_of(fork) && row_of(to) != row_of(fork);
            const bool is_on_rim =
                column_of(to) % (brief.columns - 1) == 0 || row_of(to) % (brief.rows - 1) == 0;
            const std::array<int, weights.size()> all{across * across + down * down,
                                                      across + down,
                                                      paths[static_cast<std::size_t>(to)],
                                                      is_aslant ? 1 : 0,
                                                      is_on_rim ? 1 : 0,
                                                      std::popcount(network.joined(to))};
            for (std::size_t trick = 0; trick < all.size(); ++trick) measures[trick][ways] = all[trick];
            ++ways;
        };
        add_way(route[step + 1]);
        const Berths behind = step > 0 ? only(route[step - 1]) : 0;
        for_each_berth(network.joined(fork) & ~behind & ~only(route[step + 1]), add_way);
        if (ways == 2) tilt += for_a_narrow_choice;
        for (std::size_t trick = 0; trick < tallies.size(); ++trick)
            tallies[trick].add(std::span(measures[trick]).first(ways));
    }
    for (std::size_t trick = 0; trick < tallies.size(); ++trick)
        tilt += weights[trick] * tallies[trick].tilt();
    return tilt;
}

}  // namespace mazepress
