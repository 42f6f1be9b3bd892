#include "compiler/activities/which_way/which_way.hpp"

#include <utility>

#include "compiler/activities/shared/ruled_puzzle.hpp"
#include "core/algorithms/algorithms.hpp"
#include "core/design/thicket.hpp"

namespace mazepress {
namespace {

/// A door, and how far along its side of the grid it is.
struct Opening {
    Gate gate;
    std::int32_t along;
};

/// The doors on one side of the grid that face that way with nothing before them, in order. `out` is a unit
/// vector along x or y.
std::vector<Opening> openings_towards(const Grid& grid, Point out) {
    constexpr std::int32_t strip = Terrain::cell / 2;
    const Point aside{std::abs(out.y), std::abs(out.x)};
    const auto along = [&](Point at) { return in_parts(dot(at - grid.bounds.top_left(), aside)); };
    const auto ahead = [&](Point at) { return in_parts(dot(at - grid.bounds.centre(), out)); };
    std::vector<std::int32_t> foremost(static_cast<std::size_t>(along(grid.bounds.bottom_right()) / strip) +
                                       3);
    const auto strip_of = [&](Point at) { return static_cast<std::size_t>(along(at) / strip) + 1; };
    for (const Point centre : grid.centres)
        foremost[strip_of(centre)] = std::max(foremost[strip_of(centre)], ahead(centre));
    std::vector<Opening> openings;
    for (const EdgeId door : grid.doors) {
        const Point at = grid.edges[door].course.middle();
        const std::int32_t blocked_to = std::ranges::max(std::span(foremost).subspan(strip_of(at) - 1, 3));
        if (in_parts(dot(grid.outward(door), out)) > Terrain::cell * 6 / 10 &&
            ahead(at) > std::max(0, blocked_to - 8))
            openings.push_back({{grid.edges[door].first, door}, along(at)});
    }
    std::ranges::stable_sort(openings, {}, &Opening::along);
    return openings;
}

/// Up to `most` of them, evenly spread. None if even three would crowd each other.
std::vector<Gate> spread_over(const std::vector<Opening>& openings, int most) {
    for (int count = most; count >= 3 && !openings.empty(); --count) {
        const std::int32_t first = openings.front().along;
        const std::int32_t width = openings.back().along - first;
        // Where there is room, they keep off the corners.
        const std::int32_t inset = width >= 3 * Terrain::cell * count ? width / (3 * count) : 0;
        const std::int32_t least_gap = std::max<std::int32_t>(Terrain::cell - 1, width / (2 * count));
        std::vector<Gate> gates;
        std::int32_t last = first - least_gap;
        for (int index = 0; index < count; ++index) {
            const std::int32_t ideal = first + inset + (width - 2 * inset) * index / (count - 1);
            const Opening& nearest = *std::ranges::min_element(
                openings, {}, [&](const Opening& one) { return std::abs(one.along - ideal); });
            if (nearest.along - std::exchange(last, nearest.along) < least_gap ||
                (index > 0 && gates.back().cell == nearest.gate.cell))
                break;
            gates.push_back(nearest.gate);
        }
        if (std::ssize(gates) == count) return gates;
    }
    return {};
}

/// The true road and the false ones, which race it towards the finish before anything branches.
class Race {
public:
    Race(const Terrain& terrain, const Puzzle& puzzle, Lots& lots)
        : terrain_(terrain),
          finish_(puzzle.gates.finish.cell),
          thicket_(terrain, Keenness::of(terrain, lots.twist), lots.random) {
        std::vector<CellId> false_starts;
        for (const Gate& gate : puzzle.starts) {
            if (gate.cell != puzzle.gates.start.cell) false_starts.push_back(gate.cell);
        }
        const Way tour = lay_tour(
            terrain, {puzzle.gates.start.cell, finish_, Keenness::of(terrain, lots.twist), false_starts},
            lots.random);
        if (tour.empty()) return;
        thicket_.plant(tour);
        for (const CellId start : false_starts) thicket_.plant({{start, 0}});
        const int rounds = static_cast<int>(tour.size());
        for (const CellId start : false_starts) thicket_.sprout(start, finish_, rounds);
        thicket_.grow(rounds);
        roads_.push_back(cells_of(tour));
        for (const CellId start : false_starts) roads_.push_back(thicket_.cells_to(deepest_from(start)));
    }

    /// The length of the shortest false road, less how far they all stay from the finish.
    std::int64_t merit() const {
        if (roads_.empty()) return std::numeric_limits<std::int64_t>::min();
        std::int64_t shortfall = 0;
        for (const std::vector<CellId>& road : roads_) {
            const auto from_finish = [&](CellId cell) { return terrain_.squared_distance(cell, finish_); };
            shortfall += whole_root(static_cast<std::uint64_t>(
                from_finish(std::ranges::min(road, {}, from_finish)) / (Terrain::cell * Terrain::cell)));
        }
        return 4 * static_cast<std::int64_t>(shortest()) - shortfall;
    }

    std::size_t shortest() const {
        return roads_.empty() ? 0 : std::ranges::min(roads_, {}, &std::vector<CellId>::size).size();
    }

    void open_in(Puzzle& puzzle, Share weave, Random& random) {
        std::vector<CellId> gates;
        for (const Gate& gate : puzzle.all_gates()) gates.push_back(gate.cell);
        for (const std::vector<CellId>& road : roads_) thicket_.sprout_along(road);
        thicket_.fill(gates);
        thicket_.open_in(puzzle.maze);
        if (weave) weave_around(puzzle.maze, weave, roads_, random);
        for (const Gate& gate : puzzle.all_gates()) puzzle.maze.open(gate.gap.value());
    }

private:
    CellId deepest_from(CellId start) const {
        CellId deepest = start;
        for (CellId cell = 0; cell < terrain_.grid().size(); ++cell) {
            if (thicket_.root_of(cell) == start && thicket_.depth_of(cell) > thicket_.depth_of(deepest))
                deepest = cell;
        }
        return deepest;
    }

    const Terrain& terrain_;
    CellId finish_;
    Thicket thicket_;
    std::vector<std::vector<CellId>> roads_;
};

Flood flood_from(const Puzzle& puzzle, const Gate& gate) {
    return flood_where(puzzle.maze, std::array{gate.cell}, [](CellId, Link) { return true; });
}

class WhichWay : public RuledPuzzle {
public:
    WhichWay()
        : RuledPuzzle("which-way", Label{"rule_which_way"}, {{5, 4}}, "which-way-needs"_msg,
                      {{Dial::algorithm, "which-way-has-no-algorithm"_msg},
                       {Dial::entrance, "which-way-has-no-entrance"_msg}}) {}

    Footing footing() const override { return Footing::starting_line; }

    Size set_aside(const PageShare& share) const override {
        constexpr double signs_before_starts = 8;
        Size room = RuledPuzzle::set_aside(share);
        (share.entrance == Entrance::sides ? room.width : room.height) += signs_before_starts;
        return room;
    }

    Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const override {
        const Terrain terrain(*grid);
        const Point heading = recipe.entrance == Entrance::sides ? Point{1, 0} : Point{0, 1};
        const std::vector<Gate> starts =
            spread_over(openings_towards(*grid, heading * -1), std::clamp(terrain.side() / 5 + 2, 3, 5));
        const std::vector<Opening> exits = openings_towards(*grid, heading);
        Puzzle puzzle{Maze(grid), {}};
        if (starts.empty() || exits.empty()) return puzzle;
        // Drawn before the races, which would favour some starts.
        puzzle.gates = {
            lots.random.pick(starts),
            lots.random.pick(std::span(exits).subspan(exits.size() / 3, exits.size() - exits.size() / 3 * 2))
                .gate};
        if (std::ranges::count(starts, puzzle.gates.finish.cell, &Gate::cell) > 0) return puzzle;
        puzzle.starts = starts;

        const auto long_enough = static_cast<std::size_t>(std::max(2, terrain.side() * 2 / 3));
        const int races = std::clamp(2400 / static_cast<int>(grid->size()), 2, 6);
        std::optional<Race> best;
        for (int run = 0; run < (best ? races : 4 * races); ++run) {
            Race race(terrain, puzzle, lots);
            if (race.shortest() >= long_enough && (!best || race.merit() > best->merit()))
                best.emplace(std::move(race));
        }
        if (best) best->open_in(puzzle, recipe.weave, lots.random);
        return puzzle;
    }

    std::vector<CellId> solve(const Puzzle& puzzle) const override {
        if (puzzle.starts.empty()) return {};
        const Flood search = flood_from(puzzle, puzzle.gates.finish);
        const auto reaches = [&](const Gate& gate) { return search.previous[gate.cell] != outside; };
        if (std::ranges::count_if(puzzle.starts, reaches) != 1 || !reaches(puzzle.gates.start)) return {};
        std::vector<CellId> route = way_to(search, puzzle.gates.start.cell);
        std::ranges::reverse(route);
        return route;
    }

    /// On average half of the false starts come first, but ruling one out is nearly twice the work of a maze
    /// of its size.
    Level measure(const Puzzle& solved) const override {
        double effort = 0;
        for (const Gate& start : solved.starts) {
            const Flood search = flood_from(solved, start);
            const bool is_true = start.cell == solved.gates.start.cell;
            const auto deepest =
                static_cast<CellId>(std::ranges::max_element(search.distance) - search.distance.begin());
            effort += (is_true ? 1 : 0.9) * effort_along(solved.maze,
                                                         is_true ? solved.route : way_to(search, deepest),
                                                         [](CellId, Link) { return true; });
        }
        return level_of(effort);
    }

    void add_words(Plate& plate, const std::string& language) const override {
        RuledPuzzle::add_words(plate, language);
        plate.prompts.story_rule = Label{"rule_which_way_story"};
    }

    Marking mark(const Puzzle& solved, const std::string& /*seed*/,
                 const std::string& /*language*/) const override {
        const auto place =
            std::ranges::find(solved.starts, solved.gates.start.cell, &Gate::cell) - solved.starts.begin();
        return {.answers = {start_letter(static_cast<std::size_t>(place))}};
    }
};

}  // namespace

Offer which_way_offer() {
    return {std::make_shared<const WhichWay>(), "Which start gets there?"};
}

}  // namespace mazepress
