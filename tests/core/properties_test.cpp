#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <set>

#include "core/grid/disjoint_sets.hpp"
#include "tests/support/mazes.hpp"

namespace mazepress::testing {
namespace {

void check_gaps(const Puzzle& puzzle, const Recipe& recipe) {
    const Grid& grid = puzzle.maze.grid();
    std::set<EdgeId> expected{puzzle.gates.finish.gap.value()};
    BOOST_REQUIRE(puzzle.gates.start.gap.has_value() == (recipe.entrance != Entrance::centre));
    if (puzzle.gates.start.gap) expected.insert(*puzzle.gates.start.gap);
    std::set<EdgeId> cut;
    for (const EdgeId edge : grid.rim) {
        if (!puzzle.maze.is_wall(edge)) cut.insert(edge);
    }
    BOOST_REQUIRE(cut == expected);
    BOOST_REQUIRE(puzzle.gates.start.cell != puzzle.gates.finish.cell);
}

void check_puzzle(const Puzzle& puzzle, const Recipe& recipe) {
    const CellId cells = puzzle.maze.grid().size();
    std::vector<std::pair<CellId, CellId>> passages;
    for (CellId cell = 0; cell < cells; ++cell) {
        puzzle.maze.for_each_exit(cell, [&](Link link) {
            if (link.cell > cell) passages.emplace_back(cell, link.cell);
        });
    }
    const std::vector<int> distance = distances(passages, cells, puzzle.gates.start.cell);
    BOOST_REQUIRE(std::ranges::count(distance, -1) == 0);
    BOOST_REQUIRE(recipe.braid ? passages.size() >= cells - 1 : passages.size() == cells - 1);
    BOOST_REQUIRE(measure(puzzle).passages == passages.size());

    const std::vector<CellId>& route = puzzle.route;
    BOOST_REQUIRE(route.front() == puzzle.gates.start.cell && route.back() == puzzle.gates.finish.cell);
    BOOST_REQUIRE(std::ssize(route) == distance[route.back()] + 1);
    const auto is_blocked = [&](CellId from, CellId to) {
        return std::ranges::count(passages, std::pair(std::min(from, to), std::max(from, to))) != 1;
    };
    BOOST_REQUIRE(std::ranges::adjacent_find(route, is_blocked) == route.end());
    BOOST_REQUIRE(!puzzle.maze.is_bridge(route.front()));
    check_gaps(puzzle, recipe);
}

/// Every algorithm that suits the grid, with every entrance, perfect and braided.
void sweep(const std::shared_ptr<const Grid>& grid, const std::string& name, Random& random,
           Share weave = {}) {
    for (const Algorithm* algorithm : all_algorithms()) {
        for (std::size_t entrance = 0; entrance < entrance_names.size() && algorithm->suits(*grid);
             ++entrance) {
            for (const Share braid : {Share{}, Share::percent(1 + random.below(100))}) {
                const Recipe recipe{algorithm, static_cast<Entrance>(entrance), braid, weave};
                const std::string seed = std::to_string(random.next());
                BOOST_TEST_CONTEXT(fmt::format("{} {} {} braid {} seed {}", name, algorithm->name,
                                               entrance_names[entrance], braid.parts, seed)) {
                    check_puzzle(puzzle_of(grid, recipe, seed), recipe);
                }
            }
        }
    }
}

std::vector<GridSize> sizes_for(const Shape& shape) {
    if (shape.counts_rings) return {{.rings = 2}, {.rings = 3}, {.rings = 4}, {.rings = 7}};
    return {{2, 2}, {2, 9}, {9, 2}, {3, 3}, {3, 2}, {4, 4}, {6, 10}, {11, 7}, {14, 14}};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(properties_tests)

BOOST_AUTO_TEST_CASE(every_maze_is_connected_and_its_route_is_shortest) {
    Random random(u"sweep");
    for (const Shape* shape : all_shapes()) {
        for (const GridSize size : sizes_for(*shape)) {
            sweep(grid_of(*shape, size),
                  fmt::format("{} {}x{}x{}", shape->name, size.columns, size.rows, size.rings), random);
        }
    }
}

BOOST_AUTO_TEST_CASE(so_is_every_woven_maze) {
    Random random(u"weave");
    for (const GridSize size : sizes_for(rectangle)) {
        for (const std::size_t percent : {40U, 100U}) {
            sweep(grid_of(rectangle, size), fmt::format("weave {}% {}x{}", percent, size.columns, size.rows),
                  random, Share::percent(percent));
        }
    }
    sweep(grids_of("outline: heart").front(), "woven heart", random, Share::percent(80));
    sweep(grids_of("outline: heart\nedge: smooth").front(), "smooth woven heart", random, Share::percent(80));
}

BOOST_AUTO_TEST_CASE(so_is_every_maze_in_an_outline) {
    Random random(u"outline");
    for (const Shape* shape : all_shapes()) {
        for (const std::string& outline : outline_values()) {
            const std::string manifest = fmt::format("shape: {}\noutline: {}", shape->name, outline);
            sweep(grids_of(manifest).front(), manifest, random);
            if (!shape->tiling)
                sweep(grids_of(manifest + "\nedge: smooth\ngrid: easy").front(), "smooth " + manifest,
                      random);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_hole_stays_a_hole_and_has_no_door) {
    for (const Shape* shape : all_shapes()) {
        if (shape->tiling) continue;
        for (const auto& [text, holes] : {std::pair("L", 0U), {"A", 1U}, {"8", 2U}}) {
            const auto grid =
                grids_of(fmt::format("shape: {}\ngrid: hard\noutline: {{text: {}}}", shape->name, text))
                    .front();
            // Walls of the rim that share a corner belong to one loop: the outside's, or a hole's.
            DisjointSets loops(grid->edges.size());
            for (const EdgeId one : grid->rim) {
                for (const EdgeId other : grid->rim) {
                    const Course& a = grid->edges[one].course;
                    const Course& b = grid->edges[other].course;
                    if (std::min({length(Point(a.from) - b.from), length(Point(a.from) - b.to),
                                  length(Point(a.to) - b.to)}) < 0.01) {
                        loops.join(one, other);
                    }
                }
            }
            const auto count_loops = [&](const std::vector<EdgeId>& edges) {
                std::set<CellId> found;
                for (const EdgeId edge : edges) found.insert(loops.find(edge));
                return found.size();
            };
            BOOST_TEST(count_loops(grid->rim) == 1 + holes, shape->name << " " << text);
            BOOST_TEST(count_loops(grid->doors) == 1U, shape->name << " " << text);
        }
    }
}

BOOST_AUTO_TEST_CASE(hex_and_triangle_cells_hold_a_circle_of_one_cell) {
    for (const Shape* shape : {&hex, &triangle}) {
        const Grid grid = shape->make({7, 6});
        for (const Edge& edge : grid.edges) {
            BOOST_TEST(std::abs(length(edge.course.middle() - grid.centres[edge.first]) - 0.5) < 1e-5);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_shape_knows_its_extent_and_cell_count) {
    for (const Shape* shape : all_shapes()) {
        for (const GridSize size : sizes_for(*shape)) {
            const Grid grid = shape->make(size);
            BOOST_TEST((shape->tiling ? std::size_t{2} * grid.size() >= shape->cells(size)
                                      : grid.size() == shape->cells(size)));
            BOOST_TEST(std::abs(grid.bounds.width() - shape->extent(size).width) < 1e-3);
            BOOST_TEST(std::abs(grid.bounds.height() - shape->extent(size).height) < 1e-3);
            BOOST_TEST((grid.tracery || grid.drawing_order.size() == grid.edges.size()));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_largest_grids_need_no_deep_stack) {
    BOOST_TEST(measure(puzzle_of(grid_of(rectangle, {most_columns, most_columns}), {&backtracker}, "deep"))
                   .passages == 999'999U);
    const Figures round =
        measure(puzzle_of(grid_of(circle, {.rings = most_rings}), {&eller, Entrance::centre}, "deep"));
    BOOST_TEST(round.passages == round.cells - 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
