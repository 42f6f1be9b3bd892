#include "tests/support/raster.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(pages_tests, Scratch)

BOOST_AUTO_TEST_CASE(five_mazes_at_four_a_page_make_two_pages_of_one_cell_size) {
    const Json report = build("seed: 1\nmazes: 5\nmazes_per_page: 4\nanswers: none");
    BOOST_TEST(equals(each(report, "page"), "[1,1,1,1,2]"));
    BOOST_TEST(has(output_of("pdfinfo m.pdf"), "Pages:           2\n"));
    BOOST_TEST(report["mazes"][0]["cell_mm"] == report["mazes"][4]["cell_mm"]);
    BOOST_TEST(has(page_text(2), "Maze 5"));
}

BOOST_AUTO_TEST_CASE(a_stamp_that_wraps_does_not_single_out_its_maze) {
    const Json cells = each(check("seed: s\ntemplate: large-print\nmazes_per_page: 4"), "cell_mm");
    BOOST_TEST(cells[0] == cells[3]);
}

BOOST_AUTO_TEST_CASE(two_mazes_split_the_longer_side) {
    const auto step = [&](const char* orientation) {
        const Json boxes =
            each(check(fmt::format("seed: 1\nmazes_per_page: 2\norientation: {}", orientation)), "box_mm");
        return box_of(boxes[1]).centre() - box_of(boxes[0]).centre();
    };
    BOOST_TEST((std::abs(step("portrait").x) < 0.01 && step("portrait").y > 100));
    BOOST_TEST((std::abs(step("landscape").y) < 0.01 && step("landscape").x > 100));
}

BOOST_AUTO_TEST_CASE(default_sheets_are_comfortable_on_the_usual_papers) {
    for (const char* paper : {"a4", "letter"}) {
        const Json report = check(
            "seed: 1\nsheets:\n- &a {title: Week, mazes_per_page: 1}\n- &b {title: Week, mazes_per_page: "
            "2}\n- &c {title: Week, mazes_per_page: 4}\n"
            "- {<<: *a, orientation: landscape}\n- {<<: *b, orientation: landscape}\n- {<<: *c, orientation: "
            "landscape}",
            fmt::format("--set paper={}", paper));
        BOOST_TEST(equals(report["diagnostics"], "[]"));
    }
}

BOOST_AUTO_TEST_CASE(cell_and_wall_sizes_follow_the_page) {
    const Json report = check(
        "seed: 1\nsheets: [{grid: 30x30}, {grid: 40x40}, {cell: 10mm}, {cell: 0.375in}, {grid: 5x5, wall: "
        "2mm}]");
    BOOST_TEST(equals(each(report, "cell_mm"), "[6.35, 4.763, 10, 9.525, 38.1]"));
    BOOST_TEST(equals(each(report, "corridor_mm"), "[5.906, 4.429, 9.45, 8.975, 36.1]"));
    BOOST_TEST(equals(each(report, "columns"), "[30, 40, 19, 20, 5]"));
    BOOST_TEST(equals(each(report, "rows"), "[30, 40, 22, 24, 5]"));
}

BOOST_AUTO_TEST_CASE(the_frozen_formula_leaves_room_for_the_real_page) {
    std::string manifest = "title: Pack\nseed: 1\ncell: 5.01\nsheet_title: Week\nsheets:\n";
    for (const char* layout : {"1", "2", "4", "1, orientation: landscape", "2, orientation: landscape",
                               "4, orientation: landscape"}) {
        for (const char* kind : {"entrance: corners", "entrance: sides", "shape: circle"}) {
            manifest += fmt::format("- {{mazes: 1, mazes_per_page: {}, {}}}\n", layout, kind);
        }
    }
    const Json report = check(manifest);
    BOOST_TEST(equals(report["diagnostics"], "[]"));
    BOOST_TEST(equals(each(report, "columns"),
                      "[38,36,null,38,36,null,18,16,null,50,48,null,24,22,null,24,22,null]"));
    BOOST_TEST(
        equals(each(report, "rows"), "[45,45,null,20,20,null,20,20,null,32,32,null,31,31,null,13,13,null]"));
    BOOST_TEST(equals(each(report, "rings"),
                      "[null,null,17,null,null,9,null,null,7,null,null,15,null,null,10,null,null,5]"));
}

BOOST_AUTO_TEST_CASE(text_shrinks_the_cells_but_never_changes_the_maze) {
    const Json plain = check("seed: 1\ncell: 9.525");
    const Json wordy = check("seed: 1\ncell: 9.525\ninstructions: Take your time.\nfont_size: 16");
    BOOST_TEST(each(plain, "route") == each(wordy, "route"));
    BOOST_TEST(equals(each(wordy, "rows"), "[24]"));
    BOOST_TEST(has(wordy["diagnostics"][0]["message"].get<std::string>(), "the cells shrink from 9.53 mm"));
    const std::string shrunk = "seed: 1\ndifficulty: 9.8\nmin_cell: 3.5\ninstructions: Use a pencil.";
    BOOST_TEST(check(shrunk)["mazes"][0]["cell_mm"] < 3.5);
    BOOST_TEST(has(refusal(shrunk, "--strict"), "under the least size of 3.5 mm"));
}

BOOST_AUTO_TEST_CASE(a_page_says_what_a_worksheet_should) {
    build("title: Term\nseed: 2026\nsheets: [{title: Week 1, instructions: Go slowly., braid: 25%}]");
    for (const char* text : {"Name", "Date", "Week 1", "Maze 1", "Go slowly.", "START", "FINISH", "Term",
                             "seed 2026 · rectangle 20x20 · backtracker · braid 25% · corners"}) {
        BOOST_TEST(has(page_text(1), text));
    }
    BOOST_TEST(has(page_text(2), "Answer: Maze 1 · Week 1"));
    BOOST_TEST(has(page_text(2), "shortest route"));
    build("seed: 2026");
    BOOST_TEST(has(page_text(2), "Maze on page 1 · 167 cells · the only route"));
    build("seed: 1\ntemplate: plain\nlabels: off");
    BOOST_TEST(page_text(1) == "Maze 1\n\n\f");
}

BOOST_AUTO_TEST_CASE(keys_go_where_they_are_told) {
    const std::string manifest =
        "seed: 1\ngrid: easy\nsheets: [{mazes: 2}, {answers: none}, {mazes_per_page: 2}]";
    BOOST_TEST(equals(each(build(manifest), "answer_page"), "[5,6,null,7,7]"));
    BOOST_TEST(equals(each(build(manifest, "--set answers_per_page=9"), "answer_page"), "[5,5,null,5,5]"));
    BOOST_TEST(equals(each(build("answers: next page\n" + manifest), "answer_page"), "[2,4,null,7,7]"));
    BOOST_TEST(equals(build("answers: none\n" + manifest)["pages"], "4"));
    BOOST_TEST(!exists("m-answers.pdf"));
    BOOST_TEST(equals(each(build("answers: separate\n" + manifest), "answer_page"), "[1,2,null,3,3]"));
    BOOST_TEST(lacks(output_of("pdftotext m.pdf -"), "route"));
    BOOST_TEST(has(page_text(3, "m-answers.pdf"), "Maze on page 4"));
}

BOOST_AUTO_TEST_CASE(sheets_may_differ_in_paper) {
    build(
        "seed: 1\ngrid: 5x5\nanswers: none\nsheets: [{paper: a4}, {orientation: landscape}, {paper: 9x6in}, "
        "{paper: 9x6in, orientation: portrait}]");
    BOOST_TEST(output_of("pdfinfo -l 4 m.pdf | awk '/size:.*pts/ {print $4, $6}'") ==
               "595.276 841.89\n792 612\n648 432\n432 648\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
