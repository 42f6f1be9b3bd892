#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/pipeline/4_layout/page/page_text.hpp"
#include "tests/support/raster.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

BOOST_FIXTURE_TEST_SUITE(look_tests, Scratch)

/// A reference shows every page of its manifest side by side, and the cover. To accept a new look, copy the
/// picture that a failure leaves in the build folder over its reference.
BOOST_AUTO_TEST_CASE(pages_look_like_their_references) {
    const std::vector<std::string> names =
        lines_of(output_of("cp \"$SOURCE\"/tests/layout/references/* .; basename -s .yaml *.yaml"));
    BOOST_TEST(names.size() >= 24U);
    for (const std::string& name : names) {
        output_of(
            fmt::format("mkdir {0}; mazepress {0}.yaml --strict -o {0}/m.pdf\n"
                        "for pdf in {0}/*.pdf; do pdftoppm -png -r 60 $pdf ${{pdf%.pdf}}; done\n"
                        "convert {0}/*.png +append -strip -colors 64 'PNG8:{1}/{0}.png'",
                        name, BUILD_FOLDER));
        const double unlike = pixels_unlike(name + ".png", BUILD_FOLDER "/" + name + ".png", 35);
        BOOST_TEST(unlike < 100, name << ".png differs in " << unlike << " pixels");
    }
}

BOOST_AUTO_TEST_CASE(black_is_the_default_and_colour_reaches_every_format) {
    build("seed: 1\ntheme: sea");
    BOOST_TEST(count_lines("qpdf --qdf m.pdf -", R"(' (rg|RG)\b')") == 0);
    build(
        "seed: 1\ngrid: 9x9\nwall: 2\ncolors: {wall: Dark Green, title: \"#00f\", page: ivory}\nsheets: "
        "[{colours: {route: \"#C00000\"}}]",
        "--strict");
    output_of(
        "pdftoppm -png -r 100 m.pdf pdf; mazepress export m.yaml --pages --format png -o png; mazepress "
        "export m.yaml --pages --format svg -o svg; rsvg-convert svg/page-001.svg > svg.png");
    for (const char* file : {"pdf-1.png", "png/page-001.png", "svg.png"}) {
        const std::string colours =
            output_of(fmt::format("convert {} -alpha off -unique-colors txt:-", file));
        for (const char* colour : {"#006400", "#0000FF", "#FFFFF0", "#C00000"})
            BOOST_TEST(has(colours, colour), file << " lacks " << colour);
    }
}

BOOST_AUTO_TEST_CASE(a_colour_page_and_its_key_solve_in_grey) {
    for (const std::string_view theme : built_in_names(Shelf::themes)) {
        const std::string manifest = fmt::format(
            "seed: 1\ntheme: {}\ncolour: yes\nshape: rectangle\ngrid: 6x6\nstyle: lines\nwall: 1", theme);
        const Json maze = build(manifest, "--strict")["mazes"][0];
        const std::vector<Raster> pages = render_all(*this, 100);
        const Box puzzle = box_of(maze["box_mm"]);
        const Box key = box_of(maze["answer_box_mm"]);
        const int wall = pages[0].darkest({puzzle.left, puzzle.centre().y}, 1);
        const int ground =
            pages[0].darkest(puzzle.centre() + Point{puzzle.width(), puzzle.height()} * (1.0 / 12), 1);
        const int route = pages[1].darkest(key.top_left() + Point{key.width() / 12, 0}, 1);
        BOOST_TEST(
            (wall < 100 && ground > 225 && route + 25 < pages[1].darkest({key.left, key.centre().y}, 1)),
            theme);
    }
}

BOOST_AUTO_TEST_CASE(keys_share_pages_whichever_way_up_but_a_version_1_book_keeps_its_count) {
    const std::string sheets =
        "seed: 1\ngrid: 9x9\nanswers_per_page: 4\nsheets: [{}, {orientation: landscape}, {}, {}]\n";
    BOOST_TEST(check(sheets)["pages"] == 5);
    BOOST_TEST(check(sheets + "mix_keys: no")["pages"] == 7);
    BOOST_TEST(check(sheets + "facing_pages: yes")["pages"] == 7);
    BOOST_TEST(check(sheets + "facing_pages: yes\nversion: 2")["pages"] == 5);
    for (const int count : {12, 16})
        BOOST_TEST(check(fmt::format("seed: 1\ngrid: 15x18\nmazes: {0}\nanswers_per_page: {0}", count),
                         "--strict")["pages"] == count + 1);
}

BOOST_AUTO_TEST_CASE(captions_of_keys_share_a_size_and_a_baseline_and_stay_by_their_own_maze) {
    const Json report = build(
        "template: book\nfont_size: 16\nseed: k\ngrid: easy\nsheets:\n- {title: The rabbit and the long "
        "carrot, shape: circle}\n- {title: Dog, shape: hex}\n- {title: Cat, outline: star}\n- {title: Mouse, "
        "shape: triangle}");
    const std::vector<Word> words = words_by_page(*this).back();
    const auto box = [&](const char* text) { return std::ranges::find(words, text, &Word::text)->box; };
    BOOST_TEST(std::abs(box("rabbit").top - box("Dog").top) < 0.01);
    BOOST_TEST(std::abs(box("Cat").top - box("Mouse").top) < 0.01);
    BOOST_TEST(std::abs(box("rabbit").height() - box("Mouse").height()) < 0.01);
    const Json keys = each(report, "answer_box_mm");
    BOOST_TEST(box_of(keys[3]).top - box("Mouse").bottom < box("Mouse").top - box_of(keys[1]).bottom);
    BOOST_TEST(lacks(page_text(report["pages"]), "cells"));
}

BOOST_AUTO_TEST_CASE(a_books_title_stands_still) {
    build(
        "template: large-print\ntitle: Seniors\nfacing_pages: yes\nseed: 1\nanswers: none\nsheet_title: "
        "Seniors\nsheets: [{grid: 9x12}, {shape: circle}, {cell: 12mm}]");
    std::set<long> tops;
    for (const std::vector<Word>& words : words_by_page(*this))
        tops.insert(std::lround(10 * std::ranges::find(words, "Seniors", &Word::text)->box.top));
    BOOST_TEST(tops.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_picture_stands_in_for_the_label_and_marker_but_a_key_always_has_markers) {
    const Json maze = build("seed: 1\ngrid: 5x5\nstart_image: cat\nmarkers: no")["mazes"][0];
    BOOST_TEST((lacks(page_text(1), "START") && has(page_text(1), "FINISH")));
    const Box key = box_of(maze["answer_box_mm"]);
    BOOST_TEST(render(*this, 2).darkest(key.top_left() +
                                        Point{key.width() / 10 - 1.7, key.height() / 10 - 1.7}) < 50);
    build("seed: 1\ngrid: 5x5\nstart_image: cat\nlabels: yes");
    BOOST_TEST(has(page_text(1), "START"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
