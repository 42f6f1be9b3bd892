#include "tests/support/mazes.hpp"
#include "tests/support/pixel_solver.hpp"

namespace mazepress::testing {
namespace {

void solve_all(const Scratch& scratch, const std::string& manifest) {
    const Json report = scratch.build(manifest);
    const auto grids = grids_of(manifest);
    const std::vector<Raster> pages = render_all(scratch, 150);
    for (const Json& maze : report.at("mazes")) {
        const auto at = [&](const char* field) { return maze.at(field).get<std::size_t>() - 1; };
        BOOST_TEST_CONTEXT(maze.dump()) {
            check_printed_maze(*grids.at(at("number")), maze, pages.at(at("page")),
                               pages.at(at("answer_page")));
        }
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(pixels_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_shape_and_entrance_solves_from_the_pixels) {
    std::string manifest = "seed: pixels\nwall: 0.6\nsheets:\n";
    std::size_t count = 0;
    for (const Shape* shape : all_shapes()) {
        if (shape->tiling) continue;  // curves_test has those.
        for (const std::string_view entrance : entrance_names) {
            const std::string_view algorithm = all_algorithms()[++count % 4]->name;
            manifest += fmt::format(
                "  - {{shape: {}, entrance: {}, algorithm: {}, grid: easy, mazes_per_page: {}, braid: {}, "
                "paper: {}, orientation: {}}}\n",
                shape->name, entrance, algorithm, 1 << count % 3, count % 2 == 0 ? "some" : "none",
                count % 4 < 2 ? "a4" : "letter", count % 5 == 0 ? "landscape" : "portrait");
        }
    }
    solve_all(*this, manifest);
}

BOOST_AUTO_TEST_CASE(every_outline_on_every_shape_solves_from_the_pixels) {
    std::string manifest =
        "seed: outlines\nwall: 0.6\nshape: [rectangle, circle, hex, triangle]\nmazes: 4\nsheets:\n";
    std::size_t count = 0;
    for (const std::string& outline : outline_values()) {
        manifest += fmt::format("- {{outline: {}, entrance: {}}}\n", outline, entrance_names[++count % 5]);
    }
    solve_all(*this, manifest);
}

BOOST_AUTO_TEST_CASE(a_woven_maze_solves_from_the_pixels_and_its_route_passes_under) {
    const Json report = build(
        "seed: weave\ngrid: 12x14\nweave: most\nmarkers: no\nsheets: [{mazes: 2}, {braid: some, algorithm: "
        "kruskal}]");
    int tunnels_taken = 0;
    for (const Json& maze : report["mazes"]) {
        tunnels_taken +=
            check_printed_weave(maze, render(*this, maze["page"]), render(*this, maze["answer_page"]));
    }
    BOOST_TEST(tunnels_taken > 0);
    BOOST_TEST(report["mazes"][0]["passages"] == 12 * 14 - 1);
}

BOOST_AUTO_TEST_CASE(compact_keys_match_their_puzzles) {
    solve_all(*this,
              "seed: keys\nwall: 1\ngrid: 8x9\nsheets:\n- {mazes: 7, answers_per_page: 6, "
              "mazes_per_page: 2}\n- {mazes: 3, answers_per_page: 9, algorithm: eller}");
}

BOOST_AUTO_TEST_CASE(twenty_by_twenty_four_on_letter_has_cells_of_9_525_mm) {
    const Json maze = build("seed: 2026\ngrid: 20x24").at("mazes").at(0);
    BOOST_TEST(maze.at("cell_mm").get<double>() == 9.525);
    const Raster page = render(*this, 1, 600);
    const Box middle = page.ink({0, 120, 216, 160}).value();
    BOOST_TEST(std::abs((middle.left + 0.55 / 2) - 12.7) < 0.05);
    BOOST_TEST(std::abs((middle.width() - 0.55) / 20 - 9.525) < 0.005);
    // Only the left wall stands in the half-wall outside the margin.
    BOOST_TEST(std::abs((page.ink({0, 0, 12.6, 280}).value().height() - 0.55) / 24 - 9.525) < 0.01);
}

BOOST_AUTO_TEST_CASE(a_puzzle_page_holds_no_route_even_unseen) {
    build("seed: 1\ngrid: 6x6\nname_line: no\nmarkers: no");
    const auto strokes = [&](int page) {
        return output_of(fmt::format("mutool trace m.pdf {} 2>/dev/null | grep -c '<stroke_path'", page));
    };
    BOOST_TEST(strokes(1) == "1\n");
    BOOST_TEST(strokes(2) == "4\n");  // Walls, the route, and its two ends.
}

BOOST_AUTO_TEST_CASE(a_long_title_stays_inside_the_margins) {
    std::string words;
    for (int count = 0; count < 30; ++count) words += "Ǻwj fjord ";
    for (const std::string& title : {words.substr(0, 88), words, std::string(300, 'W')}) {
        const Json report = build(fmt::format(
            "seed: 1\ngrid: 9x9\nmargin: 20\npaper: 148x330mm\nsheets: [{{title: {0}, instructions: {0}}}]",
            title));
        for (const Raster& page : render_all(*this, 200)) {
            const Box ink =
                page.ink({0, 0, 148, box_of(report["mazes"][0]["answer_box_mm"]).top / 2}).value();
            BOOST_TEST((ink.left > 19.85 && ink.right < 128.15 && ink.top > 19.85));
        }
        BOOST_TEST(output_of(fmt::format("pdftotext -l 1 m.pdf - | tr -d ' \\n' | grep -o '{}' | wc -l",
                                         title.starts_with('W') ? "W\\{300\\}" : "fjord")) != "0\n");
    }
}

BOOST_AUTO_TEST_CASE(labels_stand_beside_their_gaps) {
    const Json maze = build("seed: 1\ngrid: 11x11\nentrance: sides").at("mazes").at(0);
    const Box box = box_of(maze.at("box_mm"));
    const std::vector<Word> words = words_by_page(*this).front();
    const auto offset = [&](const char* text, Point gap) {
        return length(std::ranges::find(words, text, &Word::text)->box.centre() - gap);
    };
    BOOST_REQUIRE(std::ranges::count(words, "START", &Word::text) == 1 &&
                  std::ranges::count(words, "FINISH", &Word::text) == 1);
    BOOST_TEST(offset("START", {box.left, box.centre().y}) < 4);
    BOOST_TEST(offset("FINISH", {box.right, box.centre().y}) < 4);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
