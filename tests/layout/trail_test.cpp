#include <map>

#include "tests/support/mazes.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {
namespace {

/// A maze made again from its report, with the words that poppler finds in its cells.
struct PrintedTrail {
    Puzzle puzzle;
    std::map<CellId, std::string> marks{};
};

PrintedTrail read_trail(const Scratch& scratch, const Json& maze, const Recipe& recipe) {
    const Shape& shape = **std::ranges::find(all_shapes(), maze["shape"].get<std::string>(), &Shape::name);
    PrintedTrail trail{
        puzzle_of(grid_of(shape, {maze.value("columns", 0), maze.value("rows", 0), maze.value("rings", 0)}),
                  recipe, maze["seed"])};
    const Grid& grid = trail.puzzle.maze.grid();
    const Box box = box_of(maze["box_mm"]);
    const double cell = box.width() / grid.bounds.width();
    const std::vector<Word> words = words_by_page(scratch).at(maze["page"].get<std::size_t>() - 1);
    for (const Word& word : words) {
        for (CellId id = 0; id < grid.size(); ++id) {
            const Point centre = box.top_left() + (Point(grid.centres[id]) - grid.bounds.top_left()) * cell;
            if (length(word.box.centre() - centre) < 0.25 * cell && word.text != "START") {
                trail.marks[id] = word.text;
            }
        }
    }
    return trail;
}

/// Every first mark that can be met after turning off the route into `mouth`.
std::vector<std::string> first_marks(const PrintedTrail& trail, CellId mouth) {
    std::vector<std::string> found;
    std::vector<CellId> seen = trail.puzzle.route;
    for (std::vector<CellId> open{mouth}; !open.empty();) {
        const CellId cell = open.back();
        open.pop_back();
        if (std::ranges::count(seen, cell) > 0) continue;
        seen.push_back(cell);
        if (trail.marks.contains(cell)) {
            found.push_back(trail.marks.at(cell));
        } else {
            trail.puzzle.maze.for_each_exit(cell, [&](Link link) { open.push_back(link.cell); });
        }
    }
    return found;
}

void check_trail(const PrintedTrail& trail, const std::vector<std::string>& items) {
    std::vector<std::string> collected;
    for (const CellId cell : trail.puzzle.route) {
        if (trail.marks.contains(cell)) collected.push_back(trail.marks.at(cell));
        trail.puzzle.maze.for_each_exit(cell, [&](Link turn) {
            if (std::ranges::count(trail.puzzle.route, turn.cell) > 0) return;
            const std::vector<std::string> met = first_marks(trail, turn.cell);
            if (collected.size() < items.size()) {
                BOOST_TEST(std::ranges::count(met, items[collected.size()]) == 0);
            }
        });
    }
    BOOST_TEST(collected == items, boost::test_tools::per_element());
    BOOST_TEST(trail.marks.size() > items.size());
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(trail_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_items_lie_along_the_route_and_no_wrong_turn_starts_with_the_right_one) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> trails{
        {"{words: [Zoe\u0308s, letter]}", {"Z", "o", "ë", "s"}},
        {"{count_by: 7, to: 50}", {"7", "14", "21", "28", "35", "42", "49"}},
        {"{count_by: 1, from: 5, to: 1}", {"5", "4", "3", "2", "1"}},
        {"{items: [a, b, a], decoys: [a, b, c]}", {"a", "b", "a"}}};
    for (const Shape* shape : all_shapes()) {
        for (const auto& [trail, items] : trails) {
            const Recipe recipe{items.size() == 7 ? &backtracker : &kruskal, Entrance::sides,
                                Share::percent(items.size() == 5 ? 50 : 0)};
            const Json maze = build(fmt::format(
                "seed: 1\ngrid: easy\nentrance: sides\nshape: {}\nalgorithm: {}\nbraid: {}%\ntrail: {}",
                shape->name, recipe.algorithm->name, recipe.braid.as_percent(), trail))["mazes"][0];
            BOOST_TEST_CONTEXT(shape->name << " " << trail) {
                check_trail(read_trail(*this, maze, recipe), items);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_trail_keeps_off_the_bridges_of_a_weave) {
    for (const char* seed : {"1", "2", "3"}) {
        const Json maze = build(
            fmt::format("seed: {}\ngrid: 12x12\nweave: all\ntrail: {{words: [bridge]}}", seed))["mazes"][0];
        const PrintedTrail trail = read_trail(*this, maze, {.weave = Share::percent(100)});
        for (const auto& mark : trail.marks) BOOST_TEST(!trail.puzzle.maze.is_bridge(mark.first));
        check_trail(trail, {"b", "r", "i", "d", "g", "e"});
    }
}

BOOST_AUTO_TEST_CASE(the_sheet_has_instructions_and_blanks_and_the_key_has_the_answer) {
    const Json report =
        build("seed: 1\ngrid: 8x8\nname_line: no\nmarkers: no\ntrail: {words: [friend, said]}");
    BOOST_TEST(equals(each(report, "trail"), R"([["f","r","i","e","n","d"], ["s","a","i","d"]])"));
    BOOST_TEST(has(page_text(1), "Collect the letters"));
    BOOST_TEST(lacks(page_text(1), "friend"));
    BOOST_TEST(output_of("mutool trace m.pdf 1 2>/dev/null | grep -c '<stroke_path'") == "7\n");
    BOOST_TEST(has(page_text(3), "friend"));
    build("seed: 1\ngrid: 9x9\ntrail: {count_by: 5}");
    BOOST_TEST(has(page_text(1), "Count in steps of 5 from 5"));
    BOOST_TEST(has(page_text(2), "5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60"));
}

BOOST_AUTO_TEST_CASE(items_keep_clear_of_the_walls) {
    const Json maze = build(
        "seed: 1\nshape: circle\nrings: 7\nentrance: corners\nmarkers: no\ntrail: {count_by: 111, to: 3000}")
        ["mazes"][0];
    const Raster with_items = render(*this, 1, 300);
    const Puzzle puzzle = puzzle_of(grid_of(circle, {.rings = 7}), {}, maze["seed"]);
    const Placement on_page{box_of(maze["box_mm"]).centre(), maze["cell_mm"]};
    for (EdgeId edge = 0; edge < puzzle.maze.grid().edges.size(); ++edge) {
        if (!puzzle.maze.is_wall(edge)) {
            BOOST_TEST(with_items.darkest(on_page(puzzle.maze.grid().edges[edge].course.middle()), 0.4) ==
                       255);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_grid_that_is_offered_for_small_items_is_large_enough) {
    for (const std::string sheet :
         {"paper: a5", "mazes_per_page: 2\nshape: triangle", "paper: a5\nweave: all"}) {
        const std::string manifest = "seed: 1\nmin_cell: 1\ntrail: {count_by: 100, to: 500}\n" + sheet;
        const std::string message = refusal(manifest + "\ngrid: 30x30");
        const std::string_view offer = "there is room for ";
        BOOST_TEST_REQUIRE(has(message, offer));
        const std::string grid = lines_of(message.substr(message.find(offer) + offer.size())).front();
        BOOST_TEST(!check(fmt::format("{}\ngrid: {}", manifest, grid))["mazes"].empty());
    }
}

BOOST_AUTO_TEST_CASE(a_short_route_tries_further_seeds) {
    BOOST_TEST(check("seed: 1\ngrid: 5x5")["mazes"][0]["route"] < 19);
    const Json maze = check("seed: 1\ngrid: 5x5\ntrail: {count_by: 1, to: 17}")["mazes"][0];
    BOOST_TEST(maze["seed"].get<std::string>().starts_with("1."));
    BOOST_TEST(maze["route"] >= 19);
}

BOOST_AUTO_TEST_CASE(a_grid_with_too_few_forks_still_has_its_trail_and_gets_a_note) {
    const Json report = check("seed: 1\ngrid: 5x5\ntrail: {count_by: 1, to: 23}", "--strict");
    BOOST_TEST(report["mazes"][0]["route"] == 25);
    BOOST_TEST(report["diagnostics"].at(0)["code"] == "trail-has-few-choices");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
