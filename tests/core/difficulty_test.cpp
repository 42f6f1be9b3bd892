#include "core/puzzle/difficulty.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/support/mazes.hpp"
#include "tests/support/solvers.hpp"

namespace mazepress::testing {
namespace {

std::vector<Level> sorted_levels(GridSize size, const Algorithm& algorithm, int count) {
    const auto grid = grid_of(rectangle, size);
    std::vector<Level> levels;
    levels.reserve(static_cast<std::size_t>(count));
    for (int seed = 0; seed < count; ++seed) {
        levels.push_back(difficulty(puzzle_of(grid, {&algorithm}, "x" + std::to_string(seed))));
    }
    std::ranges::sort(levels);
    return levels;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(difficulty_tests)

BOOST_AUTO_TEST_CASE(the_scale_has_its_ends_where_the_manual_says) {
    BOOST_TEST(std::abs(sorted_levels({5, 5}, wilson, 201)[100] - 100) <= 20);
    BOOST_TEST(std::abs(sorted_levels({54, 65}, backtracker, 500)[494] - 1000) <= 10);
    BOOST_TEST(sorted_levels({2, 2}, backtracker, 1)[0] < 0);
    BOOST_TEST(sorted_levels({200, 200}, backtracker, 1)[0] > 1100);
}

BOOST_AUTO_TEST_CASE(a_corner_to_corner_binary_tree_is_easy) {
    BOOST_TEST(sorted_levels({20, 20}, binary_tree, 300).back() < 300);
    BOOST_TEST(sorted_levels({20, 20}, prim, 300).front() > 300);
}

/// With --log_level=message this prints the figures of docs/reference/difficulty.md.
BOOST_AUTO_TEST_CASE(the_model_ranks_mazes_as_two_other_solvers_do) {
    for (const Shape* shape : {&rectangle, &circle}) {
        for (const Share braid : {Share{}, Share::percent(40)}) {
            const auto grid = grid_of(*shape, {20, 20, 10});
            std::vector<double> model;
            std::vector<double> walker;
            std::vector<double> search;
            for (const Algorithm* algorithm : {&backtracker, &prim, &kruskal, &wilson, &eller}) {
                for (int seed = 0; seed < 60; ++seed) {
                    const Puzzle puzzle = puzzle_of(grid, {algorithm, shape->usual_entrance, braid},
                                                    "x" + std::to_string(seed));
                    model.push_back(effort(puzzle));
                    walker.push_back(leaning_walker(puzzle));
                    search.push_back(nearest_first_search(puzzle));
                }
            }
            const double with_walker = rank_correlation(model, walker);
            const double with_search = rank_correlation(model, search);
            BOOST_TEST_MESSAGE(shape->name << ", braid " << braid.as_percent() << "%: walker " << with_walker
                                           << ", search " << with_search);
            BOOST_TEST(with_walker > (braid ? 0.6 : 0.8));
            BOOST_TEST(with_search > 0.5);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
