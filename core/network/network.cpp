#include "core/network/network.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace mazepress {
namespace {

constexpr int most_paths_to_a_box = 5;

Berths beside(Berths berths) {
    return berths << 1 | berths >> 1;
}

Berths over_and_under(Berths berths) {
    return berths << berths_to_a_row | berths >> berths_to_a_row;
}

/// The berths with their eight neighbours. Some may be off the grid.
Berths around(Berths berths) {
    const Berths wide = berths | beside(berths);
    return wide | over_and_under(wide);
}

/// Those of the berths from which neighbours lead to three that could make a ring.
Berths near_a_ring(Berths berths) {
    Berths found = berths & beside(berths) & over_and_under(berths);
    for (Berths before = 0; std::exchange(before, found) != found;) found = around(found) & berths;
    return found;
}

class NetworkLayer {
public:
    NetworkLayer(const NetworkBrief& brief, Random& random)
        : brief_(brief), random_(random), empty_berths_(brief.columns * brief.rows - brief.boxes) {
        for (int row = 0; row < brief.rows; ++row)
            grid_ |= (only(brief.columns) - 1) << row * berths_to_a_row;
    }

    std::optional<BoxNetwork> lay() {
        network_ = {};
        if (!lay_route() || !leave_berths_empty() || !open_wrong_ways() || !lead_into_rings())
            return std::nullopt;
        add_paths();
        return has_a_short_cut() ? std::optional(network_) : std::nullopt;
    }

    /// Opens and closes the route's wrong ways while that makes the network less tilted.
    BoxNetwork level_out(BoxNetwork network, int tilt) {
        constexpr int passes = 2;
        network_ = std::move(network);
        astray_ = network_.boxes;
        for (const Berth box : network_.route) astray_ &= ~only(box);
        const auto keep_if_better = [&](Berth box, Berths changed) {
            const auto change = [&] { for_each_berth(changed, [&](Berth to) { network_.toggle(box, to); }); };
            change();
            const int wrong_ways = std::popcount(network_.joined(box) & astray_);
            const bool is_allowed = wrong_ways > 0 && wrong_ways <= brief_.wrong_ways;
            const int after = is_allowed ? tilt_of(network_, brief_) : tilt;
            if (after < tilt && has_a_short_cut()) return void(tilt = after);
            change();
        };
        for (int pass = 0; pass < passes; ++pass) {
            for (const Berth box : std::span(network_.route).first(network_.route.size() - 1)) {
                for_each_berth(within_reach(box, astray_), [&](Berth to) {
                    if (paths_of(to) >= most_paths_to_a_box) return;
                    const bool is_full = std::popcount(network_.joined(box) & astray_) == brief_.wrong_ways;
                    keep_if_better(box,
                                   only(to) | (is_full ? only(any_of(network_.joined(box) & astray_)) : 0));
                });
                for_each_berth(network_.joined(box) & astray_, [&](Berth to) {
                    if (paths_of(to) > 3) keep_if_better(box, only(to));
                });
            }
        }
        return std::move(network_);
    }

private:
    int paths_of(Berth box) const { return std::popcount(network_.joined(box)); }

    bool has_a_short_cut() const {
        return paths_to_finish(network_)[static_cast<std::size_t>(network_.route.front())] < brief_.steps;
    }

    Berth any_of(Berths berths) {
        for (auto skipped = random_.below(static_cast<std::size_t>(std::popcount(berths))); skipped > 0;
             --skipped)
            berths &= berths - 1;
        return std::countr_zero(berths);
    }

    /// It favours those that are straight across or down from `from`, which make the calmer page.
    Berth any_near(Berth from, Berths berths) {
        const Berths square = berths & (beside(only(from)) | over_and_under(only(from)));
        return any_of(square != 0 && random_.below(2) == 0 ? square : berths);
    }

    /// Those of `among` that a new path from the box could reach without crossing another.
    Berths within_reach(Berth box, Berths among) const {
        Berths found = around(only(box)) & among & ~only(box) & ~network_.joined(box);
        for_each_berth(found & over_and_under(beside(only(box))), [&](Berth to) {
            const int across = column_of(to) - column_of(box);
            if ((network_.joined(box + across) & only(to - across)) != 0) found &= ~only(to);
        });
        return found;
    }

    /// True if, with this box on it too, the route can still end in the lower half and have its wrong ways.
    bool can_go_on_to(Berth next) const {
        const int steps_left = brief_.steps - static_cast<int>(network_.route.size());
        const Berths route = on_route_ | only(next);
        const Berths ringed = near_a_ring(grid_ & ~route);
        const Berths forks = steps_left == 0 ? on_route_ : route;
        if (steps_left == 0 && (around(only(next)) & only(network_.route.front())) != 0) return false;
        const Berths stranded = grid_ & ~route & ~ringed & ~(steps_left > 0 ? around(only(next)) : 0);
        return (brief_.rows - 1) / 2 - row_of(next) <= steps_left && (forks & ~around(ringed)) == 0 &&
               std::popcount(stranded) <= empty_berths_;
    }

    bool lay_route() {
        std::vector<Berth>& route = network_.route;
        route.reserve(static_cast<std::size_t>(brief_.steps) + 1);
        route.push_back(any_of(only(brief_.columns) - 1));
        on_route_ = only(route.front());
        Berths untried = within_reach(route.back(), grid_);
        while (std::ssize(route) <= brief_.steps) {
            if (untried == 0) return false;
            const Berth next = any_near(route.back(), untried);
            untried &= ~only(next);
            if (!can_go_on_to(next)) continue;
            network_.lead(route.back(), next);
            route.push_back(next);
            on_route_ |= only(next);
            untried = within_reach(next, grid_ & ~on_route_);
        }
        return true;
    }

    bool leave_berths_empty() {
        astray_ = near_a_ring(grid_ & ~on_route_);
        const int wanted = brief_.boxes - brief_.steps - 1;
        while (std::popcount(astray_) > wanted) astray_ = near_a_ring(astray_ & ~only(any_of(astray_)));
        network_.boxes = on_route_ | astray_;
        return std::popcount(astray_) == wanted;
    }

    /// The finish gets one too, or its only path would give the last box away.
    bool open_wrong_ways() {
        return std::ranges::all_of(network_.route, [&](Berth box) {
            const Berths ways = within_reach(box, astray_);
            if (ways != 0) network_.toggle(box, any_near(box, ways));
            return ways != 0;
        });
    }

    /// Each walk goes on until it meets a box that has its right path. That may be one of its own.
    bool lead_into_rings() {
        for (Berths unled = astray_; unled != 0;) {
            for (Berth box = any_of(unled); (unled & only(box)) != 0; box = network_.onward(box)) {
                const Berths ways = within_reach(box, astray_);
                if (ways == 0) return false;
                // A long walk makes a long ring, in which a child is slow to notice a wrong turn.
                network_.lead(
                    box, any_near(box, (ways & unled) != 0 && random_.below(4) > 0 ? ways & unled : ways));
                unled &= ~only(box);
            }
        }
        return true;
    }

    /// Gives the route more wrong ways, and every other box a choice, where there is room.
    void add_paths() {
        const auto fill = [&](Berth box, int wanted) {
            Berths ways = within_reach(box, astray_);
            while (ways != 0 && paths_of(box) < wanted) {
                const Berth to = any_near(box, ways);
                ways &= ~only(to);
                if (paths_of(to) < most_paths_to_a_box) network_.toggle(box, to);
            }
        };
        for (const Berth box : std::span(network_.route).first(network_.route.size() - 1))
            fill(box, brief_.wrong_ways + (box == network_.route.front() ? 1 : 2));
        for_each_berth(astray_, [&](Berth box) { fill(box, 3); });
    }

    const NetworkBrief& brief_;
    Random& random_;
    int empty_berths_;
    Berths grid_ = 0;
    Berths on_route_ = 0;
    Berths astray_ = 0;  ///< The boxes that are off the route.
    BoxNetwork network_;
};

}  // namespace

std::optional<BoxNetwork> lay_network(const NetworkBrief& brief, Random& random) {
    constexpr int most_tries = 3000;
    constexpr int to_choose_from = 8;
    NetworkLayer layer(brief, random);
    std::optional<BoxNetwork> best;
    int least_tilt = 0;
    for (int tries = 0, laid = 0; tries < most_tries && laid < to_choose_from; ++tries) {
        std::optional<BoxNetwork> network = layer.lay();
        if (!network) continue;
        const int tilt = tilt_of(*network, brief);
        if (laid++ > 0 && tilt >= least_tilt) continue;
        least_tilt = tilt;
        best = std::move(network);
    }
    return best ? std::optional(layer.level_out(std::move(*best), least_tilt)) : std::nullopt;
}

}  // namespace mazepress
