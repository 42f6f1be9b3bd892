#include "tests/support/books.hpp"

namespace mazepress::testing {
namespace {

std::string book_of(const char* printer, int mazes, const char* more = "") {
    return fmt::format(
        "seed: 1\nprinter: {}\npaper: 6x9in\nmargin: 0\ngrid: 6x6\nanswers: none\nmazes: {}\n{}", printer,
        mazes, more);
}

void expect_inside_margin(const Scratch& scratch, const std::string& manifest, int pages, double inside,
                          double others) {
    BOOST_TEST(scratch.build(manifest)["pages"] == pages);
    for (const int number : {1, 2, pages - 1}) {
        const Raster page = render(scratch, number, 200);
        expect_margins(page, static_cast<std::size_t>(number), inside * an_inch, others * an_inch);
        const auto ink = page.ink();
        if (ink) {
            BOOST_TEST(
                (number % 2 == 1 ? ink->left : page.size().width - ink->right) < inside * an_inch + 0.4,
                "no wider than " << inside << " at " << pages << " pages");
        }
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(binding_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_inside_margin_steps_up_on_both_sides_of_every_band) {
    const auto check_bands = [&](const char* printer, double others, double first,
                                 std::initializer_list<std::pair<int, double>> steps) {
        double inside = first;
        for (const auto& [last_page, next_inside] : steps) {
            expect_inside_margin(*this, book_of(printer, last_page), last_page, inside, others);
            expect_inside_margin(*this, book_of(printer, last_page + 1), last_page + 2, inside = next_inside,
                                 others);
        }
    };
    check_bands("kdp", 0.25, 0.375, {{150, 0.5}, {300, 0.625}, {500, 0.75}, {700, 0.875}});
    check_bands("lulu", 0.5, 0.5, {{60, 0.625}, {150, 1}, {400, 1.125}, {600, 1.25}});
    expect_inside_margin(*this, book_of("ingramspark", 18), 20, 0.5, 0.5);
    expect_inside_margin(*this, book_of("kdp", 76, "blank_backs: yes"), 152, 0.5, 0.25);
}

BOOST_AUTO_TEST_CASE(page_limits_follow_the_trim_and_the_stock) {
    BOOST_TEST(check(book_of("kdp", 23))["pages"] == 24);
    BOOST_TEST(has(refusal(book_of("kdp", 22)), "needs 24 to 828 pages, and this book has 22 pages"));
    BOOST_TEST(has(refusal(book_of("kdp", 777, "stock: cream")), "24 to 776 pages"));
    BOOST_TEST(has(refusal(book_of("kdp", 591), "--set paper=letter"), "24 to 590 pages"));
    BOOST_TEST(has(refusal(book_of("kdp", 781), "--set paper=a4"), "24 to 780 pages"));
    BOOST_TEST(has(refusal(book_of("lulu", 30)), "32 to 800 pages"));
    BOOST_TEST(has(refusal(book_of("ingramspark", 1050, "stock: cream")),
                   "18 to 1050 pages, and this book has 1,052"));
}

BOOST_AUTO_TEST_CASE(check_gives_the_spine_and_the_cover) {
    write("m.yaml", book_of("kdp", 120));
    BOOST_TEST(has(output_of("mazepress check m.yaml"), "12.52 x 9.25 in"));
    BOOST_TEST(equals(check(book_of("kdp", 100, "stock: cream"))["spine_mm"], "6.35"));
    BOOST_TEST(equals(check(book_of("lulu", 444))["spine_mm"], "26.924"));
}

BOOST_AUTO_TEST_CASE(the_page_count_never_changes_a_maze) {
    const auto first = [&](int mazes) {
        return check(
            fmt::format("seed: 1\nprinter: lulu\npaper: 6x9in\ncell: 8\nmazes: {}", mazes))["mazes"][0];
    };
    BOOST_TEST(first(20)["route"] == first(300)["route"]);
    BOOST_TEST(first(20)["cell_mm"] > first(300)["cell_mm"]);
}

BOOST_AUTO_TEST_CASE(a_gutter_is_mirrored) {
    const Json boxes = each(check("seed: 1\nmazes: 2\ngutter: 10\nmargin: {left: 15}"), "box_mm");
    BOOST_TEST((boxes[0][0] == 25 && boxes[1][0] == 12.7 && boxes[0][2] == boxes[1][2]));
    BOOST_TEST(equals(each(check("seed: 1\ncell: 10\ngutter: 20"), "columns"), "[17]"));
}

BOOST_AUTO_TEST_CASE(blanks_fall_where_the_binding_needs_them) {
    const auto kinds = [&](const char* keys) {
        return page_kinds(*this, build(fmt::format("seed: 1\ngrid: 5x5\nmazes: 3\n{}", keys)));
    };
    BOOST_TEST(kinds("") == "PPPKKK");
    BOOST_TEST(kinds("duplex: yes") == "PPP_KKK");
    BOOST_TEST(kinds("duplex: yes\nanswers: next_page") == "P_K_P_K_P_K");
    BOOST_TEST(kinds("duplex: yes\nanswers: none\nfront_matter: [belongs to]\nsheets: [{}, {paper: a4}]") ==
               "o_PPP_PPP");
    BOOST_TEST(kinds("blank_backs: yes") == "P_P_P_KKK");
    BOOST_TEST(kinds("template: book\nsheets: [{chapter: A, pages: 2}, {chapter: B}]") == "oPP_oPPPoKK");
}

BOOST_AUTO_TEST_CASE(a_booklet_is_in_saddle_stitch_order_and_unscaled) {
    const std::string manifest =
        "seed: 1\npaper: a5\ngrid: 9x9\nmazes: 7\nanswers: none\nfacing_pages: yes\n";
    const Json flat = check(manifest);
    const Json folded = build(manifest + "booklet: yes");
    BOOST_TEST(each(flat, "cell_mm") == each(folded, "cell_mm"));
    BOOST_TEST(has(output_of("pdfinfo m.pdf"), "839.055 x 595.276"));
    std::string order;
    for (const std::vector<Word>& side : words_by_page(*this)) {
        std::string halves = "-- ";
        for (std::size_t at = 1; at < side.size(); ++at) {
            if (side[at - 1].text == "Maze") halves[side[at].box.left < 148 ? 0 : 1] = side[at].text.front();
        }
        order += halves;
    }
    BOOST_TEST(order == "-1 27 63 45 ");
    BOOST_TEST(equals(each(folded, "page"), "[1,2,3,4,4,3,2]"));
    BOOST_TEST(std::abs(box_of(folded["mazes"][0]["box_mm"]).left - 160.7) < 0.01);
}

BOOST_AUTO_TEST_CASE(only_a_booklet_says_how_to_turn_the_paper) {
    build("seed: 1\npaper: a5\nbooklet: yes\nanswers: separate");
    BOOST_TEST(has(output_of("qpdf --qdf m.pdf -"), "/Duplex /DuplexFlipShortEdge"));
    BOOST_TEST(read("m.pdf").starts_with("%PDF-1.7"));
    BOOST_TEST(lacks(read("m-answers.pdf"), "/Duplex"));
}

BOOST_AUTO_TEST_CASE(a_trim_that_the_printer_lacks_gets_a_warning) {
    for (const char* paper : {"a4", "a5", "letter", "9x7in"})
        check(book_of("lulu", 32), fmt::format("--strict --set paper={}", paper));
    for (const char* paper : {"a4", "6.3x9.1in"})
        check(book_of("ingramspark", 18), fmt::format("--strict --set paper={}", paper));
    BOOST_TEST(has(refusal(book_of("lulu", 32), "--strict --set paper=8x10in"),
                   "warning: trim size: Lulu does not list 8 x 10 in"));
    BOOST_TEST(has(refusal(book_of("ingramspark", 18), "--strict --set paper=9x7in"),
                   "IngramSpark does not list 9 x 7 in"));
    BOOST_TEST(has(refusal(book_of("ingramspark", 18, "stock: cream"), "--strict --set paper=letter"),
                   "'paper: 6.14x9.21in'"));
}

BOOST_AUTO_TEST_CASE(the_printers_other_rules_are_notes) {
    const auto said = [&](const std::string& manifest) {
        write("m.yaml", manifest);
        return output_of("mazepress check m.yaml --strict 2>&1");
    };
    BOOST_TEST(has(said(book_of("ingramspark", 10, "blank_backs: yes")),
                   "note: 10 of this book's 20 pages are blank"));
    BOOST_TEST(lacks(said(book_of("ingramspark", 19)), "are blank"));
    BOOST_TEST(has(said(book_of("lulu", 80)), "note: Lulu prints puzzle books"));
    BOOST_TEST(has(said(book_of("lulu", 80)), "no spine text under 81 pages"));
    BOOST_TEST(lacks(said(book_of("lulu", 82)), "no spine text"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
