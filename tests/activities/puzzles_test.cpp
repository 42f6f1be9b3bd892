
#include "compiler/activities/registry.hpp"
#include "core/art/artwork.hpp"
#include "core/geometry/path.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/solvers.hpp"

namespace mazepress::testing {
namespace {

ActivityPtr puzzle_named(std::string_view name) {
    const auto found = std::ranges::find(named_puzzles(), name, &Activity::name);
    BOOST_REQUIRE(found != named_puzzles().end());
    return *found;
}

/// Calls `check` on puzzles of every shape, in outlines, woven, and gentle and keen. Most seeds must make
/// one.
void for_many(const ActivityPtr& kind, const std::function<void(const Puzzle&)>& check) {
    std::vector<std::pair<std::shared_ptr<const Grid>, Recipe>> cases;
    for (const Shape* shape : all_shapes()) {
        for (const GridSize size : {GridSize{8, 5, 3}, GridSize{13, 11, 6}})
            cases.push_back({grid_of(*shape, shape->counts_rings ? GridSize{.rings = size.rings}
                                                                 : GridSize{size.columns, size.rows}),
                             {&designer}});
    }
    for (const char* manifest :
         {"outline: heart\ngrid: 14x14", "outline: egg\nedge: smooth\nshape: hex\ngrid: 12x12"})
        cases.push_back({grids_of(manifest).front(), {&designer, Entrance::sides}});
    cases.push_back({grid_of(rectangle, {11, 11}), {&designer, Entrance::corners, {}, Share::percent(80)}});
    if (kind->takes(Dial::algorithm)) {
        cases.push_back({grid_of(circle, {.rings = 5}), {&designer, Entrance::centre}});
        cases.push_back(
            {grid_of(rectangle, {10, 10}), {&backtracker, Entrance::farthest, {}, Share::percent(40)}});
    }
    for (std::size_t index = 0; index < cases.size(); ++index) {
        int made = 0;
        for (const char* seed : {"a", "b", "c", "d~35", "e~42", "f~58", "g~70", "h"}) {
            BOOST_TEST_CONTEXT(fmt::format("case {}, seed {}", index, seed)) {
                const Puzzle puzzle = kind->make_solved(cases[index].first, cases[index].second, seed);
                if (puzzle.route.empty()) continue;
                ++made;
                check(puzzle);
            }
        }
        BOOST_TEST(made >= 5, "case " << index << " made only " << made);
    }
}

Cells cells_of_pieces(const Puzzle& puzzle) {
    Cells cells;
    for (const Piece& piece : puzzle.pieces) cells.push_back(piece.cell);
    return cells;
}

Cells obvious_route(const Puzzle& puzzle) {
    return solve(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
}

Polyline samples_of(const Path& line) {
    Polyline samples;
    for (const Point next : std::vector(flatten(line).front())) {
        if (samples.empty()) samples.push_back(next);
        while (length(next - samples.back()) > 0.1)
            samples.push_back(samples.back() + unit(next - samples.back()) * 0.1);
    }
    return samples;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(puzzles_tests, Scratch)

BOOST_AUTO_TEST_CASE(one_way_passes_every_checkpoint_and_it_is_not_the_shortest) {
    for_many(puzzle_named("checkpoints"), [](const Puzzle& puzzle) {
        BOOST_REQUIRE(try_every_way(puzzle, cells_of_pieces(puzzle)).solutions ==
                      std::vector<Cells>(1, puzzle.route));
        BOOST_REQUIRE(obvious_route(puzzle).size() < puzzle.route.size());
    });
}

BOOST_AUTO_TEST_CASE(keys_have_one_order_and_one_shortest_walk_and_all_are_needed) {
    const ActivityPtr kind = puzzle_named("keys");
    for_many(kind, [&](const Puzzle& puzzle) {
        const std::vector<std::vector<int>> orders = orders_of_keys(puzzle);
        BOOST_REQUIRE(orders.size() == 1U);
        BOOST_REQUIRE(2 * orders.front().size() == puzzle.pieces.size());
        BOOST_REQUIRE(try_every_walk(puzzle).solutions == std::vector<Cells>(1, puzzle.route));
        BOOST_REQUIRE(obvious_route(puzzle).size() < puzzle.route.size());
        BOOST_REQUIRE(kind->draw(puzzle, {}).legs.size() == orders.front().size() + 1);
    });
}

BOOST_AUTO_TEST_CASE(one_way_obeys_the_arrows_and_the_shortest_does_not) {
    for_many(puzzle_named("one-way"), [](const Puzzle& puzzle) {
        BOOST_REQUIRE(try_every_way(puzzle).solutions == std::vector<Cells>(1, puzzle.route));
        BOOST_REQUIRE(obvious_route(puzzle).size() < puzzle.route.size());
    });
}

BOOST_AUTO_TEST_CASE(one_of_three_to_five_starts_reaches_the_finish_and_the_others_lead_far) {
    for_many(puzzle_named("which-way"), [](const Puzzle& puzzle) {
        const Verdict verdict = try_every_way(puzzle);
        BOOST_REQUIRE((puzzle.starts.size() >= 3 && puzzle.starts.size() <= 5));
        BOOST_REQUIRE(verdict.solutions == std::vector<Cells>(1, puzzle.route));
        for (const Gate& start : puzzle.starts) {
            BOOST_REQUIRE(!puzzle.maze.is_wall(start.gap.value()));
            const std::size_t reach = try_every_way({puzzle.maze, {start, puzzle.gates.finish}}).work;
            BOOST_REQUIRE(4 * reach * reach >= puzzle.maze.grid().size());
        }
    });
}

BOOST_AUTO_TEST_CASE(each_start_is_as_likely_to_be_the_true_one) {
    std::map<std::string, int> wins;
    for (const Json& answers :
         each(check("puzzle: which-way\nseed: s\ndifficulty: 5\nmazes: 200\nanswers: none"), "answers"))
        ++wins[answers[0]];
    BOOST_TEST(wins.size() == 4U);
    for (const auto& [letter, count] : wins)
        BOOST_TEST(std::abs(count - 50) < 20, letter << " won " << count);
}

BOOST_AUTO_TEST_CASE(a_level_rises_with_the_work_of_trying_every_way) {
    for (const ActivityPtr& kind : {puzzle_named("checkpoints"), puzzle_named("keys"),
                                    puzzle_named("one-way"), puzzle_named("which-way")}) {
        std::vector<double> levels;
        std::vector<double> work;
        for (int seed = 0; seed < 60; ++seed) {
            const Puzzle puzzle = kind->make_solved(grid_of(rectangle, {6 + seed % 8, 6 + seed % 7}),
                                                    {&designer}, std::to_string(seed));
            if (puzzle.route.empty()) continue;
            levels.push_back(kind->measure(puzzle));
            work.push_back(static_cast<double>(
                (kind->name() == "keys" ? try_every_walk(puzzle) : try_every_way(puzzle)).work));
        }
        BOOST_TEST_MESSAGE(fmt::format("{}: {:.2f}", kind->name(), rank_correlation(levels, work)));
        BOOST_TEST(rank_correlation(levels, work) > 0.8, kind->name());
    }
}

BOOST_AUTO_TEST_CASE(a_path_stays_in_its_box_and_meets_itself_only_at_a_bridge) {
    const ActivityPtr kind = puzzle_named("path");
    for (int seed = 0; seed < 150; ++seed) {
        const GridSize size{5 + seed % 15, 6 + seed % 11};
        const Puzzle puzzle = kind->make_solved(
            grid_of(rectangle, size), {&designer, seed % 4 == 0 ? Entrance::sides : Entrance::corners},
            std::to_string(seed) + seed_ending(seed % 26));
        BOOST_TEST(measure(puzzle).dead_ends == 0U);
        BOOST_TEST(puzzle.route.size() == puzzle.maze.grid().size());
        const Polyline line = samples_of(*kind->draw(puzzle, {}).route);
        const Box inside = puzzle.maze.grid().bounds.grown(-0.49);
        // Far apart along the road, two points are a road's width apart, or else where it crosses squarely
        // enough.
        std::vector<Point> meetings;
        for (std::size_t one = 0; one < line.size(); ++one) {
            if (one >= 10 && one + 10 < line.size())
                BOOST_REQUIRE_MESSAGE(inside.contains(Box::spanning(line[one], line[one])), "seed " << seed);
            for (std::size_t other = one + 35; other < std::min(line.size(), one + 400); ++other) {
                const auto is_known = [&](Point known) { return length(known - line[one]) < 2.4; };
                if (length(line[one] - line[other]) < 1.05 && std::ranges::none_of(meetings, is_known))
                    meetings.push_back(line[one]);
            }
        }
        BOOST_TEST(meetings.size() == bridges_of(puzzle.maze.grid()).size(),
                   "seed " << seed << " meets " << meetings.size());
    }
}

BOOST_AUTO_TEST_CASE(paths_go_from_straight_through_wavy_and_zigzag_to_looping) {
    for (const char* more : {"", "age: 3", "theme: farm"}) {
        std::string patterns;
        const Json report =
            check(fmt::format("puzzle: path\nseed: s\nmazes: 4\ndifficulty: 1 to 4\n{}", more));
        for (const Json& maze : report["mazes"]) {
            const Puzzle puzzle = puzzle_of(maze);
            const Grid& road = puzzle.maze.grid();
            const bool is_sharp = std::ranges::adjacent_find(road.centres, [](Point one, Point next) {
                                      return one == next;
                                  }) != road.centres.end();
            const int pattern =
                std::max({road.size() > 3 ? 1 : 0, is_sharp ? 2 : 0, bridges_of(road).empty() ? 0 : 3});
            patterns += std::to_string(pattern);
            if (std::string_view(more) == "age: 3") BOOST_TEST(maze["corridor_mm"].get<double>() >= 20);
        }
        BOOST_TEST(patterns == "0123", more << " gives " << patterns);
    }
}

BOOST_AUTO_TEST_CASE(every_kind_takes_a_ramp_a_roster_a_reroll_and_a_volume_to_avoid) {
    const std::string manifest =
        "version: 2\nseed: s\npuzzle: [checkpoints, keys, one-way, which-way, path]\nmazes: 10\ndifficulty: "
        "2 to 5.6\n";
    const Json first = check(manifest)["mazes"];
    write("first.yaml", manifest);
    const Json second = check(manifest + "avoid: first.yaml")["mazes"];
    const Json rerolled = check(manifest + "reroll: [1, 2, 3, 4, 5]")["mazes"];
    const Json set = check(manifest + "roster: [Ada, Ben]")["mazes"];
    const auto print = [](const Json& maze) { return fingerprint(puzzle_of(maze)); };
    for (std::size_t index = 0; index < 10; ++index) {
        BOOST_TEST(first[index]["puzzle"] == named_puzzles()[1 + index % 5]->name());
        for (const Json* mazes : {&first, &second, &rerolled, &set})
            BOOST_TEST(std::abs((*mazes)[index]["difficulty"].get<double>() - 2 -
                                0.4 * static_cast<double>(index)) < 0.25);
        BOOST_TEST(print(second[index]) != print(first[index]));
        BOOST_TEST((print(rerolled[index]) == print(first[index])) == (index >= 5));
        BOOST_TEST(print(set[index]) != print(set[index + 10]));
    }
}

BOOST_AUTO_TEST_CASE(the_nearest_key_chooses_the_kind_and_what_a_kind_cannot_take_is_not_inherited) {
    const Json report = check(
        "seed: s\npuzzle: keys\nbraid: some\nshape: hex\ngrid: 16x16\n"
        "sheets: [{trail: none}, {puzzle: maze}, {trail: {words: [cat]}}, {reveal: heart}, {puzzle: path}]");
    BOOST_TEST(report["mazes"][0]["puzzle"] == "keys");
    BOOST_TEST(!report["mazes"][1].contains("puzzle"));
    BOOST_TEST(report["mazes"][2].contains("trail"));
    BOOST_TEST(equals(each(report, "shape"), R"(["hex","hex","hex","rectangle","rectangle"])"));
    BOOST_TEST(equals(each(report, "algorithm"),
                      R"(["designer","backtracker","backtracker","designer","designer"])"));
    BOOST_TEST(!report["mazes"][0].contains("braid"));
    BOOST_TEST(report["mazes"][3]["reveal"] == "heart");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
