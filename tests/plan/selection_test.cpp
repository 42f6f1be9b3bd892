#include <set>

#include "compiler/pipeline/2_expand/frozen/sizing.hpp"
#include "compiler/pipeline/3_select/search.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

std::vector<double> levels_of(const Json& report) {
    return each(report, "difficulty").get<std::vector<double>>();
}

void expect_ramp(const std::vector<double>& levels, double from, double to, bool ordered) {
    for (std::size_t at = 0; at < levels.size(); ++at) {
        BOOST_TEST(std::abs(levels[at] - (from + (to - from) * static_cast<double>(at) /
                                                     static_cast<double>(levels.size() - 1))) <= 0.25);
        if (ordered && at > 0) {
            BOOST_TEST((levels[at] - levels[at - 1]) * (to - from) > 0, "at maze " << at + 1);
        }
    }
}

/// The SVG of each maze by itself, as a checksum.
std::vector<std::string> pictures(const Scratch& scratch, const std::string& manifest) {
    return lines_of(scratch.output_of(fmt::format(
        "rm -rf out; mazepress export {} -o out --format png; md5sum out/* | cut -c 1-32", manifest)));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(selection_tests, Scratch)

BOOST_AUTO_TEST_CASE(scores_and_chosen_seeds_are_pinned) {
    const auto chosen = [&](const char* manifest) {
        Json rows = Json::array();
        const Json report = check(manifest);
        for (const Json& maze : report["mazes"]) {
            rows.push_back(
                {maze["seed"], maze.value("columns", 0) + maze.value("rings", 0), maze["difficulty"]});
        }
        return rows;
    };
    BOOST_TEST(equals(chosen("seed: 2026"), R"([["2026",20,5.89]])"));
    BOOST_TEST(equals(
        chosen("seed: 2026\nmazes: 5\ndifficulty: 1 to 8.3"),
        R"([["2026.8",4,1.03],["2026-2",8,2.89],["2026-3.7",12,4.64],["2026-4.5",22,6.48],["2026-5.12",36,8.21]])"));
    BOOST_TEST(equals(chosen("seed: 2026\nmazes: 2\ndifficulty: medium\nshape: circle\nalgorithm: "
                             "wilson\nbraid: some\npaper: a4"),
                      R"([["2026.13",9,5.04],["2026-2.8",9,5.0]])"));
    BOOST_TEST(equals(chosen("seed: 2026\nmazes: 2\ndifficulty: 6.2\ngrid: 20x20\nreroll: [2]"),
                      R"([["2026.7",20,6.22],["2026-2.9",20,6.1]])"));
}

BOOST_AUTO_TEST_CASE(a_ramp_rises_evenly_and_never_steps_back) {
    expect_ramp(levels_of(check("seed: 1\nmazes: 200\ndifficulty: 2 to 9")), 2, 9, true);
    expect_ramp(
        levels_of(check("seed: 1\nmazes: 12\ndifficulty: Hard to Easy\nshape: circle\nalgorithm: prim")), 6.5,
        3, true);
    expect_ramp(levels_of(check("seed: 1\nmazes: 8\ndifficulty: 2-4,5\nmazes_per_page: 4\nbraid: most")), 2,
                4.5, true);
    expect_ramp(levels_of(check("seed: 1\nmazes: 300\ndifficulty: 3 to 4")), 3, 4, false);
    expect_ramp(levels_of(check("seed: 1\nmazes: 5\ndifficulty: expert", "--strict")), 8, 8, false);
}

BOOST_AUTO_TEST_CASE(a_top_level_ramp_runs_through_the_sheets_that_inherit_it) {
    std::vector<double> levels =
        levels_of(check("seed: 1\ndifficulty: 2 to 6\nsheets: [{mazes: 2}, {difficulty: 1}, {mazes: 3, "
                        "algorithm: kruskal}]"));
    BOOST_TEST(std::abs(levels[2] - 1) <= 0.25);
    levels.erase(levels.begin() + 2);
    expect_ramp(levels, 2, 6, true);
}

BOOST_AUTO_TEST_CASE(a_fixed_grid_stays_and_other_sheets_keep_their_plain_seeds) {
    const Json report = check(
        "seed: s\nsheets: [{grid: 12x12}, {grid: 12x12, difficulty: 3, mazes: 2}, {cell: 15, difficulty: "
        "3.5}, {grid: 12x12}]");
    BOOST_TEST(equals(each(report, "columns"), "[12,12,12,12,12]"));
    BOOST_TEST((each(report, "seed")[0] == "s" && each(report, "seed")[4] == "s-5"));
}

BOOST_AUTO_TEST_CASE(the_reported_settings_rebuild_a_selected_maze_alone) {
    const Json maze = check(
        "seed: 1\nmazes: 3\ndifficulty: 3 to 6\nalgorithm: eller\nbraid: 12.5%\nentrance: random")["mazes"]
                                                                                                  [2];
    BOOST_TEST(has(maze["seed"].get<std::string>(), "1-3."));
    Json alone;
    for (const char* key : {"seed", "shape", "columns", "rows", "algorithm", "entrance", "braid"}) {
        alone[key] = maze[key];
    }
    write("alone.yaml", alone.dump());
    BOOST_TEST(pictures(*this, "alone.yaml")[0] == pictures(*this, "m.yaml")[2]);
}

BOOST_AUTO_TEST_CASE(selection_is_the_same_for_any_number_of_threads_and_never_repeats) {
    write("m.yaml", "seed: 1\nmazes: 150\ndifficulty: 1\ngrid: 4x4");
    output_of("mazepress m.yaml -j 1 -o 1.pdf --strict; mazepress m.yaml -j 5 -o 5.pdf; cmp 1.pdf 5.pdf");
    const std::vector<std::string> all = pictures(*this, "m.yaml");
    BOOST_TEST(std::set(all.begin(), all.end()).size() == 150U);
}

BOOST_AUTO_TEST_CASE(grids_are_sized_alike_on_any_number_of_threads) {
    write("m.yaml", "seed: 1\nmazes: 12\ndifficulty: 3 to 6\noutline: [none, heart]");
    for (const int version : {1, 2})
        output_of(fmt::format(
            "for j in 1 5; do mazepress m.yaml --set version={} -j $j -o $j.pdf; done; cmp 1.pdf 5.pdf",
            version));
}

BOOST_AUTO_TEST_CASE(a_reroll_replaces_that_maze_and_no_other) {
    const auto seeds = [&](const char* top, const char* sheet) {
        return each(check(fmt::format("seed: s\ngrid: 9x9\n{}\nsheets: [{{mazes: 2}}, {{mazes: 2, {}}}]", top,
                                      sheet)),
                    "seed");
    };
    BOOST_TEST(equals(seeds("reroll: [2]", ""), R"(["s","s-2.2","s-3","s-4"])"));
    BOOST_TEST(equals(seeds("reroll: 1", "reroll: [2, 2]"), R"(["s.2","s-2","s-3","s-4.3"])"));
    const Json before = seeds("difficulty: 3", "");
    Json after = seeds("difficulty: 3\nreroll: [3]", "");
    BOOST_TEST(after[2] != before[2]);
    after[2] = before[2];
    BOOST_TEST(after == before);
}

BOOST_AUTO_TEST_CASE(avoid_keeps_clear_of_earlier_volumes) {
    write("books/one.yaml", "seed: s\ngrid: 6x6\nmazes: 2");
    write("books/two.yaml", "seed: s\ngrid: 6x6\nmazes: 3\navoid: one.yaml");
    const Json report = build("seed: s\ngrid: 6x6\nmazes: 4\navoid: [books/two.yaml, books/one.yaml]",
                              "--depfile m.d --strict");
    BOOST_TEST(equals(each(report, "seed"), R"(["s.3","s-2.3","s-3.2","s-4"])"));
    BOOST_TEST(has(read("m.d"), "books/one.yaml:"));
    write("books/one.yaml", "avoid: ../m.yaml");
    BOOST_TEST(has(refusal("avoid: books/one.yaml"), "'avoid' forms a cycle"));
}

BOOST_AUTO_TEST_CASE(check_charts_the_curve) {
    write("m.yaml", "seed: 1\nsheets: [{difficulty: 2.5}, {difficulty: 7.5}, {difficulty: 4.5}]");
    const std::string chart = output_of("mazepress check m.yaml | sed -n '/^Difficulty/,$p'");
    BOOST_TEST(has(chart, "   7.0 |   ███\n"));
    BOOST_TEST(has(chart, "   4.0 |   ██████\n"));
}

BOOST_AUTO_TEST_CASE(the_rating_is_printed_only_on_request) {
    build("seed: 1\ndifficulty: 4");
    BOOST_TEST(lacks(page_text(1), "Difficulty"));
    build("seed: 1\ndifficulty: 4\nrating: yes");
    BOOST_TEST(has(page_text(1), "Difficulty 4/10"));
}

BOOST_AUTO_TEST_CASE(a_search_makes_each_maze_once_and_gives_up_on_a_hopeless_level) {
    struct Counting : Activity {
        Counting() : Activity("counting") {}
        Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const override {
            ++made;
            return Activity::make(std::move(grid), recipe, lots);
        }
        mutable int made = 0;
    };
    const auto kind = std::make_shared<Counting>();
    const Sheet sheet;
    PlannedMaze maze;
    maze.sheet = &sheet;
    maze.seed = "s";
    maze.activity = kind;
    maze.grid.size = {9, 9};
    GridCache grids;
    Search rerolled(maze, grids);
    Fingerprints taken;
    for (int count = 0; count < 500; ++count)
        taken.insert(rerolled.run([&](std::uint64_t print) { return taken.contains(print); }));
    const std::string seed = std::move(rerolled).winner().seed;
    BOOST_TEST(seed == "s.500");
    BOOST_TEST(kind->made == 500);

    kind->made = 0;
    maze.grid.size = {500, 500};
    maze.target = target_on_ramp({{300, 300}}, 0, 1);
    BOOST_CHECK_THROW(Search(maze, grids).run([](std::uint64_t) { return false; }), Problem);
    BOOST_TEST(kind->made == 4);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
