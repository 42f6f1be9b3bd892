#include "core/design/tour.hpp"

#include <bit>
#include <limits>
#include <utility>

namespace mazepress {
namespace {

using District = std::uint8_t;
using Districts = std::uint64_t;  ///< A set, with a bit for each district.

constexpr District no_district = 255;
constexpr District start_district = 0;
constexpr District finish_district = 1;

/// The grid cut into patches round random cells, with one crossing between each two that touch. A walk that
/// finishes with one patch before it enters the next can never wall itself in.
class DistrictMap {
public:
    struct Crossing {
        CellId from = outside;
        Link over{};
        std::uint32_t merit = 0;
    };

    DistrictMap(const Terrain& terrain, const TourBrief& brief, Random& random)
        : terrain_(terrain), districts_(terrain.grid().size(), no_district) {
        const CellId cells = terrain.grid().size();
        queue_.reserve(cells);
        found(brief.start);
        found(brief.finish);
        for (const CellId cell : brief.shunned) found(cell);
        closed_ = (Districts{1} << queue_.size()) - (Districts{2} << finish_district);
        const auto more =
            static_cast<std::size_t>(std::min({static_cast<int>(cells / 5), 12 + terrain.side() / 2, 48}));
        for (std::size_t drawn = 0; drawn < more; ++drawn) found(random.below(cells));
        count_ = queue_.size();

        spread(random);
    }

    std::size_t count() const { return count_; }
    District of(CellId cell) const { return districts_[cell]; }
    Districts beside(District district) const { return beside_[district] & ~closed_; }
    const Crossing& crossing(District from, District to) const { return crossings_[from * count_ + to]; }

private:
    void found(CellId cell) {
        if (districts_[cell] != no_district) return;
        districts_[cell] = static_cast<District>(queue_.size());
        queue_.push_back(cell);
    }

    void spread(Random& random) {
        crossings_.resize(count_ * count_);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const CellId cell = queue_[next];
            for (const Link link : terrain_.grid().neighbours(cell)) {
                if (districts_[link.cell] == no_district) {
                    districts_[link.cell] = districts_[cell];
                    queue_.push_back(link.cell);
                } else if (districts_[link.cell] != districts_[cell]) {
                    offer_crossing(cell, link, random);
                }
            }
        }
    }

    /// Keeps a random one of the crossings offered between two districts, off the rim and with the flow if it
    /// can be.
    void offer_crossing(CellId cell, Link link, Random& random) {
        constexpr std::uint32_t lots = 1024;
        const std::uint32_t inland =
            (terrain_.is_on_rim(cell) ? 0U : 1U) + (terrain_.is_on_rim(link.cell) ? 0U : 1U);
        const std::uint32_t merit =
            terrain_.ease(link.edge) + inland * lots + random.below(terrain_.flows() ? lots / 8 : lots);
        beside_[districts_[cell]] |= Districts{1} << districts_[link.cell];
        Crossing& kept = crossings_[districts_[cell] * count_ + districts_[link.cell]];
        if (merit > kept.merit) kept = {cell, link, merit};
    }

    const Terrain& terrain_;
    std::vector<District> districts_;
    std::vector<CellId> queue_;
    std::size_t count_ = 0;
    Districts closed_ = 0;
    std::array<Districts, 64> beside_{};
    std::vector<Crossing> crossings_;
};

District pick_district(Districts districts, Random& random) {
    for (std::uint32_t skip = random.below(static_cast<std::size_t>(std::popcount(districts))); skip > 0;
         --skip)
        districts &= districts - 1;
    return static_cast<District>(std::countr_zero(districts));
}

/// Lays tours over several maps of districts, and keeps the one with the least fault.
class TourGuide {
public:
    TourGuide(const Terrain& terrain, const TourBrief& brief, Random& random)
        : terrain_(terrain), brief_(brief), random_(random), walked_on_(terrain.grid().size()) {
        const int cells = static_cast<int>(terrain.grid().size());
        const int ninths = terrain.ninths();
        const int least = cells < 36 ? 5 : 7;
        least_ninths_ = brief.shunned.empty() ? least * ninths / 9 : 0;
        good_ninths_ = brief.shunned.empty() ? std::max(least, brief.keenness.between(6, 10)) : 0;
        good_ninths_ = std::min(good_ninths_, 9) * ninths / 9;
        const int longest = std::min(cells / 2, 14 * terrain.side());
        // Where cells are shunned, other roads start there, so the tour is shorter to leave them room.
        good_length_ = brief.shunned.empty() ? brief.keenness.between(5 * terrain.side() / 2, longest)
                                             : brief.keenness.between(3 * terrain.side() / 2, longest / 2);
    }

    Way lay() {
        constexpr int walks_on_a_map = 4;
        constexpr int maps_for_a_sound_tour = 24;
        const int maps = std::clamp(800 / static_cast<int>(terrain_.grid().size()), 2, 5);
        Way best;
        int least_fault = std::numeric_limits<int>::max();
        for (int drawn = 0; drawn < (least_fault < unsound ? maps : maps_for_a_sound_tour); ++drawn) {
            const DistrictMap map(terrain_, brief_, random_);
            for (int walk = 0; walk < walks_on_a_map; ++walk) {
                if (!walk_through(map, best_itinerary(map))) break;
                const int fault = fault_of(way_);
                if (fault == 0) return std::move(way_);
                if (fault < std::exchange(least_fault, std::min(least_fault, fault))) best = way_;
            }
            // On a large grid, what a few maps cannot do is more than its shape allows.
            if (!best.empty() && static_cast<std::size_t>(drawn) * terrain_.grid().size() > 100'000) break;
        }
        return best;
    }

private:
    static constexpr int unsound = 1000;  ///< A fault this large makes a tour worth many more tries.

    /// A chain of districts from the start's to the finish's, with `wanted` before the last if it can.
    std::vector<District> itinerary(const DistrictMap& map, std::size_t wanted) {
        constexpr Districts finish = Districts{1} << finish_district;
        std::vector<District> stops{start_district};
        std::vector<District> longest;
        for (Districts seen = finish | Districts{1} << start_district; !stops.empty();) {
            const Districts beside = map.beside(stops.back());
            if ((beside & finish) != 0 && stops.size() > longest.size()) longest = stops;
            if (longest.size() >= wanted) break;
            if ((beside & ~seen) == 0) {
                stops.pop_back();
            } else {
                stops.push_back(pick_district(beside & ~seen, random_));
                seen |= Districts{1} << stops.back();
            }
        }
        if (!longest.empty()) longest.push_back(finish_district);
        return longest;
    }

    /// Draws several itineraries, and keeps the one that best covers the ninths with the right number of
    /// stops.
    std::vector<District> best_itinerary(const DistrictMap& map) {
        constexpr int itineraries = 6;
        const int share =
            brief_.shunned.empty() ? brief_.keenness.between(40, 90) : brief_.keenness.between(25, 50);
        const int wanted = std::max(1, static_cast<int>(map.count()) * share / 100 - 1);
        std::vector<District> best;
        int most_merit = std::numeric_limits<int>::min();
        for (int drawn = 0; drawn < itineraries; ++drawn) {
            std::vector<District> stops = itinerary(map, static_cast<std::size_t>(wanted));
            unsigned ninths = terrain_.ninth(brief_.start) | terrain_.ninth(brief_.finish);
            for (std::size_t stop = 1; stop < stops.size(); ++stop) {
                const DistrictMap::Crossing& crossing = map.crossing(stops[stop - 1], stops[stop]);
                ninths |= terrain_.ninth(crossing.from) | terrain_.ninth(crossing.over.cell);
            }
            const int merit = 3 * std::min(std::popcount(ninths), good_ninths_) -
                              std::abs(static_cast<int>(stops.size()) - 1 - wanted);
            if (merit > std::exchange(most_merit, std::max(most_merit, merit))) best = std::move(stops);
        }
        return best;
    }

    bool walk_through(const DistrictMap& map, const std::vector<District>& stops) {
        ++walk_;
        way_.assign(1, {brief_.start, 0});
        for (std::size_t stop = 1; stop < stops.size(); ++stop) {
            const DistrictMap::Crossing& crossing = map.crossing(stops[stop - 1], stops[stop]);
            wander_to(crossing.from, map);
            way_.push_back(crossing.over);
        }
        if (!stops.empty()) wander_to(brief_.finish, map);
        return !stops.empty();
    }

    /// Extends the way to `goal` by a depth-first search of its district, which is all in one piece.
    void wander_to(CellId goal, const DistrictMap& map) {
        Stride stride = Stride::of(brief_.keenness);
        stride.on_rim = 3;
        stride.lure = goal;
        stride.towards_lure = static_cast<std::uint32_t>(brief_.keenness.between(90, 9));
        const auto is_free = [&](CellId cell) {
            return map.of(cell) == map.of(goal) && walked_on_[cell] != walk_;
        };
        while (way_.back().cell != goal) {
            const CellId at = way_.back().cell;
            const CellId from = way_.size() > 1 ? way_[way_.size() - 2].cell : outside;
            walked_on_[at] = walk_;
            if (const std::optional<Link> step = stride.next(terrain_, from, at, is_free, random_)) {
                way_.push_back(*step);
            } else {
                way_.pop_back();
            }
        }
    }

    /// How far a way falls short in its spread and its length, and in keeping off the rim and in the picture.
    /// 0 is good enough.
    int fault_of(const Way& way) const {
        unsigned visited = 0;
        int on_rim = 0;
        int in_background = 0;
        for (const Link step : way) {
            visited |= terrain_.ninth(step.cell);
            on_rim += terrain_.is_on_rim(step.cell) ? 1 : 0;
            in_background += terrain_.is_in_background(step.cell) ? 1 : 0;
        }
        const int length = static_cast<int>(way.size());
        const int ninths = std::popcount(visited);
        const int rim_percent = 100 * on_rim / length;
        const int good_rim_percent = 4 + 6 * terrain_.rim_percent() / 10;
        const int most_rim_percent = std::max(54, terrain_.rim_percent() + 5);
        const auto over = [](int amount, int allowed) { return std::max(0, amount - allowed); };
        const int weight_of_a_ninth = terrain_.flows() ? 4 : 1;
        return unsound * (weight_of_a_ninth * over(least_ninths_, ninths) +
                          over(rim_percent, most_rim_percent) / 5) +
               unsound * (over(100 * in_background / length, terrain_.background_percent()) / 15) +
               20 * over(good_ninths_, ninths) + 3 * over(rim_percent, good_rim_percent) +
               over(std::min(200, 100 * std::abs(length - good_length_) / good_length_), 12);
    }

    const Terrain& terrain_;
    const TourBrief& brief_;
    Random& random_;
    int least_ninths_;
    int good_ninths_;
    int good_length_;
    Way way_;
    std::vector<std::uint8_t> walked_on_;
    std::uint8_t walk_ = 0;
};

}  // namespace

Way lay_tour(const Terrain& terrain, const TourBrief& brief, Random& random) {
    return TourGuide(terrain, brief, random).lay();
}

std::vector<CellId> cells_of(const Way& way) {
    std::vector<CellId> cells(way.size());
    std::ranges::transform(way, cells.begin(), &Link::cell);
    return cells;
}

Way way_along(const Grid& grid, const std::vector<CellId>& cells) {
    Way way{{cells.front(), 0}};
    for (const CellId cell : std::span(cells).subspan(1))
        way.push_back(*std::ranges::find(grid.neighbours(way.back().cell), cell, &Link::cell));
    return way;
}

}  // namespace mazepress
