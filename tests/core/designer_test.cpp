#include <set>

#include "core/puzzle/difficulty.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

int depth_beyond(const Maze& maze, CellId from, CellId cell) {
    int deepest = 0;
    maze.for_each_exit(cell, [&](Link link) {
        if (link.cell != from) deepest = std::max(deepest, depth_beyond(maze, cell, link.cell));
    });
    return deepest + 1;
}

/// The signs of a good maze, for a rectangle.
struct Signs {
    double rim_share = 0;
    std::size_t ninths = 0;
    int deep_branches = 0;
    double longest_lull = 0;  ///< The share of the route that passes without one.
    double harder_backwards = 0;

    explicit Signs(const Puzzle& puzzle) {
        const Box& box = puzzle.maze.grid().bounds;
        const auto steps = static_cast<double>(puzzle.route.size());
        std::set<int> visited;
        double lull = 0;
        for (const CellId cell : puzzle.route) {
            const Point at = puzzle.maze.grid().centres[cell];
            rim_share += puzzle.maze.grid().neighbours(cell).size() < 4 ? 1 / steps : 0;
            visited.insert(3 * static_cast<int>(3 * at.y / box.height()) +
                           static_cast<int>(3 * at.x / box.width()));
            longest_lull = std::max(longest_lull, lull += 1 / steps);
            puzzle.maze.for_each_exit(cell, [&](Link link) {
                if (std::ranges::count(puzzle.route, link.cell) > 0 ||
                    depth_beyond(puzzle.maze, cell, link.cell) <
                        std::max({3.0, box.width() / 2, box.height() / 2}))
                    return;
                ++deep_branches;
                lull = 0;
            });
        }
        ninths = visited.size();
        const Puzzle backwards{puzzle.maze,
                               {puzzle.gates.finish, puzzle.gates.start},
                               {puzzle.route.rbegin(), puzzle.route.rend()}};
        harder_backwards = (difficulty(backwards) - difficulty(puzzle)) / 100.0;
    }
};

int tries_of(const std::string& seed) {
    const std::size_t dot = seed.find('.');
    return dot == std::string::npos ? 1 : std::stoi(seed.substr(dot + 1));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(designer_tests, Scratch)

BOOST_AUTO_TEST_CASE(its_mazes_have_the_signs_of_good_ones_and_take_few_tries) {
    for (const auto& [level, most_rim, least_deep] :
         {std::tuple(3.0, 0.35, 4), {5.0, 0.25, 6}, {6.5, 0.2, 8}}) {
        std::map<std::string, std::vector<double>> found;
        const Json report = check(fmt::format("version: 2\nseed: signs\nmazes: 30\ndifficulty: {}", level));
        for (const Json& maze : report["mazes"]) {
            const Puzzle puzzle = puzzle_of(maze);
            const Signs signs(puzzle);
            BOOST_TEST(maze["algorithm"] == "designer");
            BOOST_TEST(difficulty(puzzle) / 100.0 == maze["difficulty"].get<double>());
            BOOST_TEST(std::abs(maze["difficulty"].get<double>() - level) < 0.25);
            BOOST_TEST(signs.rim_share < 0.6);
            BOOST_TEST(signs.ninths >= 7U);
            BOOST_TEST(puzzle.maze.exits(puzzle.gates.finish.cell) == 1);
            found["rim"].push_back(signs.rim_share);
            found["deep"].push_back(signs.deep_branches);
            found["lull"].push_back(signs.longest_lull);
            found["backwards"].push_back(std::abs(signs.harder_backwards));
            found["tries"].push_back(tries_of(maze["seed"]));
        }
        for (const auto& [name, values] : found)
            BOOST_TEST_MESSAGE(fmt::format("level {}: {} {:.2f}", level, name, median(values)));
        BOOST_TEST(median(found["rim"]) <= most_rim);
        BOOST_TEST(median(found["deep"]) >= least_deep);
        BOOST_TEST(median(found["lull"]) < 0.35);
        BOOST_TEST(median(found["backwards"]) < 0.25);
        BOOST_TEST(median(found["tries"]) <= 3);
    }
}

BOOST_AUTO_TEST_CASE(its_route_bends_and_forks_as_often_as_its_branches) {
    std::array<double, 2> cells{};
    std::array<double, 2> straights{};
    std::array<double, 2> forks{};
    for (int seed = 0; seed < 30; ++seed) {
        const Puzzle puzzle = puzzle_of(grid_of(rectangle, {20, 20}), {&designer}, std::to_string(seed));
        for (CellId cell = 0; cell < 400; ++cell) {
            std::vector<CellId> ways;
            puzzle.maze.for_each_exit(cell, [&](Link link) { ways.push_back(link.cell); });
            if (ways.size() < 2 || puzzle.maze.grid().neighbours(cell).size() < 4) continue;
            const auto on_route = static_cast<std::size_t>(std::ranges::count(puzzle.route, cell));
            ++cells[on_route];
            straights[on_route] += ways.size() == 2 && ways[0] + ways[1] == 2 * cell ? 1 : 0;
            forks[on_route] += ways.size() > 2 ? 1 : 0;
        }
    }
    BOOST_TEST(std::abs(straights[0] / cells[0] - straights[1] / cells[1]) < 0.04);
    BOOST_TEST(std::abs(forks[0] / cells[0] - forks[1] / cells[1]) < 0.04);
}

BOOST_AUTO_TEST_CASE(a_fixed_grid_is_steered_to_a_level_and_its_stamp_rebuilds_the_maze) {
    for (const double level : {5.1, 6.5}) {
        const Json maze =
            build(fmt::format("version: 2\nseed: '#s'\ngrid: 20x20\ndifficulty: {}", level))["mazes"][0];
        BOOST_TEST(std::abs(maze["difficulty"].get<double>() - level) < 0.25);
        BOOST_TEST(tries_of(maze["seed"]) <= 15);
        const std::string page = page_text(1);
        const std::size_t start = page.find("seed ") + 5;
        const std::string printed = page.substr(start, page.find(' ', start) - start);
        BOOST_TEST(has(printed, "~"));
        BOOST_TEST(printed != maze["seed"].get<std::string>());
        BOOST_TEST(fingerprint(puzzle_of(check("algorithm: designer\nseed: " + printed)["mazes"][0])) ==
                   fingerprint(puzzle_of(maze)));
    }
}

BOOST_AUTO_TEST_CASE(a_fine_ramp_is_tuned_in_few_tries_and_its_seeds_rebuild_it) {
    const Json mazes = check("version: 2\nseed: s\ngrid: 30x30\nmazes: 20\ndifficulty: 6.5 to 6.8")["mazes"];
    int tries = 0;
    double last = 0;
    for (const Json& maze : mazes) {
        tries += tries_of(maze["seed"]);
        BOOST_TEST(maze["difficulty"].get<double>() > last);
        last = maze["difficulty"];
        BOOST_TEST(difficulty(puzzle_of(maze)) == std::lround(100 * last));
    }
    BOOST_TEST(tries <= 100);
}

BOOST_AUTO_TEST_CASE(tuning_keeps_the_route_and_one_way_to_every_cell) {
    const auto grid = grid_of(rectangle, {24, 24});
    int tuned_exactly = 0;
    for (int seed = 1; seed <= 40; ++seed) {
        const Recipe recipe{&designer, Entrance::corners, {}, Share::percent(seed % 2 == 0 ? 0 : 80)};
        const Puzzle designed = puzzle_of(grid, recipe, std::to_string(seed));
        const Level level = difficulty(designed) + (seed % 4 < 2 ? 8 : -8);
        const Puzzle tuned = puzzle_of(grid, recipe, std::to_string(seed) + seed_ending(0, level));
        BOOST_TEST(tuned.route == designed.route);
        BOOST_TEST(measure(tuned).passages == grid->size() - 1);

        BOOST_TEST(std::ranges::count(bearings_from(tuned.maze, tuned.route).step, outside) == 0);
        tuned_exactly += difficulty(tuned) == level ? 1 : 0;
    }
    BOOST_TEST(tuned_exactly >= 20);
}

BOOST_AUTO_TEST_CASE(a_twist_in_a_seed_means_nothing_to_another_algorithm) {
    BOOST_TEST(lots_of(u"s~60", {&designer}).twist == 10);
    BOOST_TEST(lots_of(u"s~99", {&designer}).twist == 0);
    BOOST_TEST(lots_of(u"s~60=812", {&designer}).twist == 10);
    BOOST_TEST(lots_of(u"s~60=812", {&designer}).level.value_or(0) == 812);
    BOOST_TEST(lots_of(u"s~50=812", {&designer}).random.state() == Random(u"s").state());
    BOOST_TEST(lots_of(u"year=2026", {&designer}).random.state() == Random(u"year=2026").state());
    BOOST_TEST(!lots_of(u"s~60=812", {&backtracker}).level);
    BOOST_TEST(lots_of(u"s~60", {&backtracker}).random.state() == Random(u"s~60").state());
}

BOOST_AUTO_TEST_CASE(a_weave_keeps_the_tour_and_sends_it_under_as_well_as_over) {
    const auto grid = grid_of(rectangle, {16, 16});
    std::size_t unders = 0;
    for (int seed = 0; seed < 10; ++seed) {
        const Puzzle plain = puzzle_of(grid, {&designer}, std::to_string(seed));
        const Puzzle woven =
            puzzle_of(grid, {.algorithm = &designer, .weave = Share::percent(80)}, std::to_string(seed));
        std::vector<CellId> tour = plain.route;
        unders += std::erase_if(tour, [&](CellId cell) {
            return woven.maze.is_bridge(cell) && std::ranges::count(woven.route, cell) == 0;
        });
        BOOST_TEST(tour == woven.route);
    }
    BOOST_TEST(unders > 10U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
