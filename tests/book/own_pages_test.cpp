#include "tests/support/books.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(own_pages_tests, Scratch)

BOOST_AUTO_TEST_CASE(own_pages_count_in_folios_and_contents_and_change_no_maze) {
    const std::string book = "template: book\ntitle: Tales\nseed: s\npaper: 6x9in\ngrid: 6x6\n";
    const Json report = build(
        book +
            R"(front_matter: [title, {page: dedication, text: For you}, contents, {page: text, title: Foreword, text: Hello.}]
sheets:
  - {chapter: One, mazes: 2}
  - {page: text, title: Halfway, text: Rest.}
  - {page: blank}
  - {chapter: Two, mazes: 2}
back_matter: [progress, {page: also_by, title: Also by us, text: Another}, certificate]
)",
        "--strict");
    BOOST_TEST(page_kinds(*this, report) == "o_o_oooPPo__oPP_oKooo");
    BOOST_TEST(output_of("pdftotext -layout -f 5 -l 5 m.pdf - | tr -s ' \\n\\f' ' '") ==
               " Contents Foreword 6 One 7 Halfway 10 Two 13 Answers 17 Also by us 20 5 ");
    BOOST_TEST(has(page_text(10), "10"));
    BOOST_TEST(has(page_text(19), "My progress"));
    BOOST_TEST(has(page_text(21), "Well done!"));
    BOOST_TEST(each(report, "seed") == each(check(book + "sheets: [{mazes: 2}, {mazes: 2}]"), "seed"));
}

BOOST_AUTO_TEST_CASE(they_count_in_the_printers_band_of_margins) {
    const std::string book =
        "printer: kdp\nseed: s\npaper: 6x9in\nmargin: 0.25in\ngrid: 4x4\nmazes: 150\nanswers: none\n";
    const auto left = [&](const std::string& more) {
        return box_of(check(book + more)["mazes"][0]["box_mm"]).left;
    };
    BOOST_TEST(left("") < 0.5 * an_inch);
    BOOST_TEST(left("back_matter: [certificate]") > 0.5 * an_inch);
}

BOOST_AUTO_TEST_CASE(each_kind_takes_a_picture_and_a_code_that_scans_within_the_margins) {
    for (const char* kind : {"text", "dedication", "certificate", "also_by", "progress", "blank"}) {
        const std::string address = fmt::format("https://example.com/{}?from=Zoë&n=1", kind);
        build(fmt::format("printer: lulu\nseed: s\npaper: 5x8in\ngrid: 7x7\nmazes: 16\nfront_matter: "
                          "[{{page: {}, text: Some words., picture: owl, qr: '{}'}}]",
                          kind, address),
              "--strict");
        BOOST_TEST(
            output_of("pdftoppm -r 150 -l 1 -singlefile -png m.pdf p; zbarimg -q --nodbus --raw p.png") ==
            address + "\n");
        BOOST_TEST(has(page_text(1), "Some words."));
        expect_margins(render(*this, 1), 1, 0.5 * an_inch, 0.5 * an_inch);
    }
}

BOOST_AUTO_TEST_CASE(a_chart_has_every_number_and_a_class_has_a_certificate_each) {
    const Json report = build(
        "seed: s\ngrid: 3x3\nmazes: 160\nmazes_per_page: 4\nanswers: none\npage_numbers: no\nfront_matter: "
        "[progress]");
    BOOST_TEST(report["mazes"][0]["page"] == 3);
    BOOST_TEST(output_of("pdftotext -l 2 m.pdf - | grep -oE '[0-9]+' | sort -n") == output_of("seq 160"));
    BOOST_TEST(build("seed: s\nroster: [Ada, Ben]\nanswers: none\nback_matter: certificate")["pages"] == 4);
    BOOST_TEST(has(page_text(3), "Ada"));
    BOOST_TEST(has(page_text(4), "Ben"));
}

BOOST_AUTO_TEST_CASE(each_pupils_booklet_has_its_own_copy_on_its_own_leaves) {
    const Json report = build(
        "version: 2\nseed: s\nroster: [Ada, Ben]\norder: pupil\nduplex: yes\nanswers: none\n"
        "sheets: [{page: text, title: Hello}, {title: One}, {title: Two}, {page: certificate}]\nback_matter: "
        "progress");
    BOOST_TEST(page_kinds(*this, report) == "oPP_o_oPP_o_o");
    BOOST_TEST(has(page_text(7), "Hello"));
    BOOST_TEST((has(page_text(5), "Ada") && has(page_text(11), "Ben")));
}

BOOST_AUTO_TEST_CASE(a_picture_fills_its_page_only_where_ink_may_reach_the_edge) {
    output_of("convert -size 1838x2775 xc:gray30 art.png; convert -size 200x300 xc:gray30 small.png");
    const std::string book =
        "printer: kdp\nseed: s\npaper: 6x9in\ngrid: 4x4\nmazes: 12\nfront_matter: [{page: art.png}]";
    build(book, "--strict");
    expect_margins(render(*this, 1), 1, 0.375 * an_inch, 0.25 * an_inch);
    build(book, "--strict --set bleed=yes");
    BOOST_TEST(render(*this, 1).ink().value().width() > 6.12 * an_inch);
    BOOST_TEST(has(check(book, "--set 'front_matter=[small.png]'")["diagnostics"].dump(), "looks blurred"));
}

BOOST_AUTO_TEST_CASE(a_contents_may_list_chapters_only) {
    const std::string book =
        "title: T\nseed: s\nfront_matter: [contents]\nsheets: [{chapter: One, title: Warm-up}, {page: text, "
        "title: Rest}]\n";
    for (const auto& [more, lists_sheets] :
         {std::pair("", true), {"contents: chapters", false}, {"version: 2", false}}) {
        build(book + more);
        BOOST_TEST((has(page_text(1), "One") && has(page_text(1), "Rest")));
        BOOST_TEST(static_cast<bool>(has(page_text(1), "Warm-up")) == lists_sheets, more);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
