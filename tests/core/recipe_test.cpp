#include <boost/test/unit_test.hpp>
#include <map>

#include "tests/support/mazes.hpp"

namespace mazepress::testing {
BOOST_AUTO_TEST_SUITE(recipe_tests)

// Published mazes depend on every figure in this file. None may ever change.

BOOST_AUTO_TEST_CASE(random_numbers_match_the_recipe) {
    const auto expect = [](std::u16string_view seed, std::uint32_t state,
                           std::array<std::uint32_t, 3> outputs) {
        Random random(seed);
        BOOST_TEST(random.state() == state);
        for (const std::uint32_t output : outputs) BOOST_TEST(random.next() == output);
    };
    expect(u"2026", 1841680989, {93687022, 1851701329, 2985762602});
    expect(u"2026-2", 2672862524, {911247038, 853913735, 3348955033});
    expect(u"Zoë", 847967297, {3317939816, 691723350, 485064700});
}

BOOST_AUTO_TEST_CASE(rings_split_as_they_widen) {
    const Grid grid = circle.make({.rings = 6});
    BOOST_TEST(grid.row_starts == (std::vector<CellId>{0, 1, 7, 19, 43, 67, 91, 139}),
               boost::test_tools::per_element());
    std::vector<CellId> neighbours;
    for (const Link link : grid.neighbours(1)) neighbours.push_back(link.cell);
    BOOST_TEST(neighbours == (std::vector<CellId>{0, 2, 6, 7, 8}), boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(seed_2026_gives_the_reference_figures) {
    const auto square = grid_of(rectangle, {20, 20});
    const auto expect = [](const Puzzle& puzzle, std::array<std::size_t, 4> expected) {
        const Figures found = measure(puzzle);
        BOOST_TEST((std::array{found.cells, found.passages, found.route, found.dead_ends}) == expected,
                   boost::test_tools::per_element());
    };
    expect(puzzle_of(square, {&backtracker}, "2026"), {400, 399, 167, 39});
    expect(puzzle_of(square, {&kruskal}, "2026"), {400, 399, 59, 120});
    expect(puzzle_of(grid_of(circle, {.rings = 10}), {&wilson, Entrance::centre}, "2026"),
           {331, 330, 76, 90});
    BOOST_TEST(puzzle_of(square, {&binary_tree, Entrance::farthest}, "2026").route.size() == 73U);
    for (const char* seed : {"2026", "1", "autumn"}) {
        BOOST_TEST(puzzle_of(square, {&binary_tree}, seed).route.size() == 39U);
    }
}

/// The fingerprints hold each algorithm's mazes exactly. These figures show that each is the algorithm that
/// its name says, and so allow for the chance in a small sample.
BOOST_AUTO_TEST_CASE(each_algorithm_has_its_known_dead_ends_and_length_of_route) {
    constexpr int seeds = 300;
    const auto square = grid_of(rectangle, {20, 20});
    const auto expect = [&](const Algorithm& algorithm, double dead_end_percent, double route) {
        double mean_percent = 0;
        double mean_route = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Figures figures = measure(puzzle_of(square, {&algorithm}, "x" + std::to_string(seed)));
            mean_percent += 100.0 * static_cast<double>(figures.dead_ends) / square->size() / seeds;
            mean_route += static_cast<double>(figures.route) / seeds;
        }
        BOOST_TEST(std::abs(mean_percent - dead_end_percent) < 1,
                   algorithm.name << " has " << mean_percent << "% dead ends");
        BOOST_TEST(std::abs(mean_route / route - 1) < 0.04,
                   algorithm.name << " has routes of " << mean_route);
    };
    expect(backtracker, 10, 117);
    expect(prim, 32, 44);
    expect(kruskal, 30, 58);
    expect(wilson, 29, 60);
    expect(binary_tree, 25, 39);
    expect(eller, 28, 57);
}

BOOST_AUTO_TEST_CASE(dead_end_shares_hold_on_a_large_grid) {
    const auto large = grid_of(rectangle, {400, 400});
    for (const auto& [algorithm, percent] : {std::pair(&backtracker, 10),
                                             {&prim, 32},
                                             {&kruskal, 30},
                                             {&wilson, 29},
                                             {&binary_tree, 25},
                                             {&eller, 28}}) {
        const double found =
            static_cast<double>(measure(puzzle_of(large, {algorithm}, "large")).dead_ends) / 1600;
        BOOST_TEST(std::abs(found - percent) < 1.5, algorithm->name << " has " << found << "% dead ends");
    }
}

BOOST_AUTO_TEST_CASE(wilson_makes_each_spanning_tree_equally_often) {
    const auto grid = grid_of(rectangle, {3, 3});
    const auto chi_squared = [&](const Algorithm& algorithm) {
        std::map<std::uint64_t, int> counts;
        for (int seed = 0; seed < 192 * 200; ++seed) {
            ++counts[fingerprint(puzzle_of(grid, {&algorithm}, "u" + std::to_string(seed)))];
        }
        BOOST_TEST(counts.size() == 192U);
        double sum = 0;
        for (const auto& entry : counts) sum += (entry.second - 200.0) * (entry.second - 200.0) / 200;
        return sum;
    };
    // With 191 degrees of freedom, chance passes 257 once in a thousand. Kruskal's is biased, and must fail.
    BOOST_TEST(chi_squared(wilson) < 257);
    BOOST_TEST(chi_squared(kruskal) > 257);
}

BOOST_AUTO_TEST_CASE(entrances_are_where_the_recipe_puts_them) {
    const auto cells = [](const Shape& shape, GridSize size, Entrance entrance) {
        const Gates gates = puzzle_of(grid_of(shape, size), {&prim, entrance}, "1").gates;
        return std::pair(gates.start.cell, gates.finish.cell);
    };
    BOOST_CHECK(cells(rectangle, {4, 6}, Entrance::corners) == std::pair(0U, 23U));
    BOOST_CHECK(cells(rectangle, {4, 6}, Entrance::sides) == std::pair(8U, 11U));
    BOOST_CHECK(cells(rectangle, {3, 5}, Entrance::sides) == std::pair(6U, 8U));
    BOOST_TEST(cells(rectangle, {4, 6}, Entrance::centre).first == 9U);
    BOOST_CHECK(cells(circle, {.rings = 2}, Entrance::corners) == std::pair(7U, 12U));
    BOOST_CHECK(cells(circle, {.rings = 2}, Entrance::sides) == std::pair(15U, 9U));
    BOOST_TEST(cells(circle, {.rings = 2}, Entrance::centre).first == 0U);
}

BOOST_AUTO_TEST_CASE(braiding_removes_the_stated_share_of_dead_ends) {
    const auto grid = grid_of(rectangle, {40, 40});
    const auto dead_ends = [&](std::size_t percent) {
        return static_cast<double>(
            measure(puzzle_of(grid, {&prim, Entrance::corners, Share::percent(percent)}, "b")).dead_ends);
    };
    BOOST_TEST(std::abs(dead_ends(40) - 0.6 * dead_ends(0)) <= 3);
    BOOST_TEST(dead_ends(100) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
