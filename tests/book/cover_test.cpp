#include "tests/support/books.hpp"

namespace mazepress::testing {
namespace {

struct CoverCase {
    const char* printer;
    int pages;
    const char* stock;
    double spine;  ///< In inches, as all below.
    bool has_spine_text;
};

struct CoverRules {
    double margin;
    double spine_clearance;
    Size barcode;
    double barcode_clearance;
};

CoverRules rules_of(std::string_view printer) {
    if (printer == "lulu") return {0.5, 0.125, {3.622, 1.26}, 0.375};
    return {0.25, 0.0625, printer == "kdp" ? Size{2, 1.2} : Size{1.75, 1}, 0.25};
}

std::string covered_book(const CoverCase& book) {
    const bool is_ingram = std::string_view(book.printer) == "ingramspark";
    return fmt::format(
        "title: Winding Ways\nsubtitle: A quiet hour\nauthor: Example Press\nseed: s\npaper: 6x9in\ngrid: "
        "5x5\nanswers: none\n"
        "printer: {}\nstock: {}\nmazes: {}\ncover: {{blurb: Pick up a pencil., layout: medallion, "
        "background: white{}}}\n",
        book.printer, book.stock, book.pages - (is_ingram ? 1 : 0),
        is_ingram ? fmt::format(", spine: {}in", book.spine) : "");
}

Box in_millimetres(const Box& inches) {
    return Placement{{}, an_inch}(inches);
}

Raster cover_of(const Scratch& scratch, int dots_per_inch = 200) {
    return render(scratch, 1, dots_per_inch, "m-cover.pdf");
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(cover_tests, Scratch)

/// On a white ground, all of the ink is what the cover shows.
BOOST_AUTO_TEST_CASE(the_ink_keeps_to_each_printers_rules_on_both_sides_of_its_limit_for_spine_text) {
    for (const CoverCase& book :
         std::initializer_list<CoverCase>{{"kdp", 78, "cream", 78 * 0.0025, false},
                                          {"kdp", 82, "cream", 82 * 0.0025, true},
                                          {"kdp", 80, "white", 80 * 0.002252, false},
                                          {"kdp", 200, "white", 200 * 0.002252, true},
                                          {"kdp", 72, "colour", 72 * 0.002252, false},
                                          {"kdp", 100, "premium_colour", 100 * 0.002347, true},
                                          {"ingramspark", 46, "white", 0.22, false},
                                          {"ingramspark", 48, "white", 0.22, true},
                                          {"lulu", 80, "white", 80 / 444.0 + 0.06, false},
                                          {"lulu", 124, "white", 124 / 444.0 + 0.06, true}}) {
        BOOST_TEST_CONTEXT(book.printer << " " << book.pages) {
            const CoverRules rules = rules_of(book.printer);
            const Json report = build(covered_book(book), "--strict");
            BOOST_TEST(report["pages"] == book.pages);
            BOOST_TEST(std::abs(report["spine_mm"].get<double>() - book.spine * an_inch) < 0.002);
            const Raster cover = cover_of(*this);
            BOOST_TEST(std::abs(cover.size().width - (12.25 + book.spine) * an_inch) < 0.2);
            BOOST_TEST(std::abs(cover.size().height - 9.25 * an_inch) < 0.2);

            const Box back = in_millimetres({0.125, 0.125, 6.125, 9.125});
            const Box front = back.moved({(6 + book.spine) * an_inch, 0});
            const Box spine{back.right, 0, front.left, cover.size().height};
            const double clear = rules.margin * an_inch - cover.pixel();
            BOOST_TEST(back.grown(-clear).contains(cover.ink({0, 0, spine.left, 1e3}).value()));
            BOOST_TEST(front.grown(-clear).contains(cover.ink({spine.right, 0, 1e3, 1e3}).value()));
            const std::optional<Box> lettering = cover.ink(spine);
            BOOST_TEST(lettering.has_value() == book.has_spine_text);
            if (lettering)
                BOOST_TEST(
                    spine.inset(rules.spine_clearance * an_inch - cover.pixel(), clear).contains(*lettering));
            const Box inner = back.grown(-rules.barcode_clearance * an_inch);
            BOOST_TEST(
                !cover.ink({inner.right - rules.barcode.width * an_inch,
                            inner.bottom - rules.barcode.height * an_inch, inner.right, inner.bottom}));
            for (const char* words :
                 {"Winding", "A quiet hour", "Example Press", "Pick up a pencil.", "Maze"})
                BOOST_TEST(has(page_text(1, "m-cover.pdf"), words));
            output_of("qpdf --check m-cover.pdf");
            BOOST_TEST(count_lines("pdffonts m-cover.pdf | tail -n +3", "-v ' yes '") == 0);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_ground_fills_the_bleed_and_only_the_barcodes_box_is_white) {
    for (const auto& [binding, left] : {std::pair("left", 3.875), {"right", 6.375 + 26 * 0.002252}}) {
        build(
            "title: Sea\nseed: s\ntheme: sea\nprinter: kdp\npaper: 6x9in\nmazes: 12\ncover: {layout: "
            "porthole}\nauthor: "
            "Us\nfront_matter: [copyright]",
            fmt::format("--strict --set binding={}", binding));
        const Raster cover = cover_of(*this, 100);
        for (const Point corner : {Point{0.3, 0.3},
                                   {cover.size().width - 0.6, 0.3},
                                   {0.3, 234.4},
                                   {cover.size().width - 0.6, 234.4}})
            BOOST_TEST(cover.darkest(corner) < 200);
        const Box barcode = in_millimetres({left, 7.675, left + 2, 8.875});
        BOOST_TEST(!cover.ink(barcode.grown(-0.4)));
        BOOST_TEST(cover.ink(barcode.grown(1)).value().width() > barcode.width());
    }
}

BOOST_AUTO_TEST_CASE(lulus_barcode_has_its_whole_area_on_a_narrow_cover_too) {
    for (const auto& [paper, trim] : {std::pair("6x9in", Size{6, 9}), {"4.25x6.875in", {4.25, 6.875}}}) {
        build(
            fmt::format("title: Sea\nseed: s\ntheme: sea\nprinter: lulu\npaper: {}\ngrid: 5x5\nmazes: "
                        "32\nanswers: none\ncover: yes",
                        paper));
        const Point corner{trim.width + 0.125 - 0.375, trim.height + 0.125 - 0.375};
        const Box barcode = in_millimetres({corner.x - 3.622, corner.y - 1.26, corner.x, corner.y});
        const Raster cover = cover_of(*this, 100).darker_than(250);
        BOOST_TEST(!cover.ink(barcode.grown(-0.4)), paper);
        BOOST_TEST(cover.ink(barcode.grown(1)).value().width() > barcode.width());
    }
}

BOOST_AUTO_TEST_CASE(a_clear_picture_on_a_sample_page_shows_that_page_and_not_the_cover_behind_it) {
    output_of("convert -size 600x600 xc:none -fill red -draw 'circle 300,300 300,20' PNG32:dot.png");
    build(
        "title: Dots\nseed: s\nprinter: kdp\npaper: 6x9in\ngrid: 5x5\nmazes: 12\nstart_image: "
        "dot.png\ncover: {background: '#1030a0'}");
    BOOST_TEST(output_of("pdfimages m-cover.pdf p; convert p-000.ppm -crop 1x1+0+0 RGB:-") == "\xFF\xFF\xFF");
}

BOOST_AUTO_TEST_CASE(ingramspark_gets_cmyk_within_its_limit_of_ink) {
    output_of("convert -size 1838x2775 gradient:'#001'-'#f20' front.png");
    const std::string book =
        "title: Sea\nseed: s\ntheme: sea\nprinter: ingramspark\npaper: 6x9in\nmazes: 12\nstock: "
        "colour\nauthor: Us\nfront_matter: [copyright]\n";
    for (const char* cover :
         {"cover: {spine: 2mm, background: '#020210'}", "cover: {spine: 2mm, picture: front.png}"}) {
        build(book + cover, "--strict");
        for (const char* file : {"m-cover.pdf", "m.pdf"}) {
            BOOST_TEST(has(read(file), "PDF/X-1a:2001"));
            BOOST_TEST(count_lines(fmt::format("qpdf --qdf {} -", file), R"(' (rg|RG)\b|DeviceRGB|SMask')") ==
                       0);
        }
        const std::string inks = output_of("gs -q -sDEVICE=bitcmyk -dGrayValues=256 -r40 -o - m-cover.pdf");
        int most = 0;
        for (std::size_t at = 0; at + 4 <= inks.size(); at += 4) {
            int sum = 0;
            for (const char ink : inks.substr(at, 4)) sum += static_cast<unsigned char>(ink);
            most = std::max(most, sum * 100 / 255);
        }
        BOOST_TEST((most > 200 && most <= 240), most);
    }
    build(book + "cover: {spine: 2mm, background: '#b5482f'}");
    const std::string pixel = output_of("pdftoppm -r 10 -x 1 -y 1 -W 1 -H 1 m-cover.pdf | tail -c 3");
    for (const auto& [part, wanted] : {std::pair(0U, 0xb5), {1U, 0x48}, {2U, 0x2f}})
        BOOST_TEST(std::abs(static_cast<unsigned char>(pixel.at(part)) - wanted) < 14);
}

BOOST_AUTO_TEST_CASE(an_own_picture_is_the_front_or_the_wrap_by_its_shape) {
    const std::string book =
        "title: Words\nseed: s\nprinter: kdp\npaper: 6x9in\ngrid: 4x4\nmazes: 12\ncover: {picture: art.png, "
        "background: white}";
    const auto with_picture = [&](const char* pixels) {
        output_of(fmt::format("convert -size {} xc:gray20 art.png", pixels));
        return build(book)["diagnostics"].dump();
    };
    BOOST_TEST(with_picture("1838x2775") == "[]");
    BOOST_TEST(cover_of(*this, 50).darker_than(60).ink({100, 0, 1e3, 4}).value().left > 6.1 * an_inch);
    BOOST_TEST(with_picture("3692x2775") == "[]");
    BOOST_TEST(cover_of(*this, 50).darkest({1, 1}) < 60);
    BOOST_TEST(lacks(page_text(1, "m-cover.pdf"), "Words"));
    BOOST_TEST(has(with_picture("613x925"), "prints at 100 dpi"));
    BOOST_TEST(has(with_picture("4000x2775"), "3692 x 2775 pixels"));
}

BOOST_AUTO_TEST_CASE(the_two_files_are_written_together_or_not_at_all) {
    const std::string book = "title: T\nseed: s\nprinter: ingramspark\npaper: 6x9in\nmazes: 12\n";
    BOOST_TEST(has(refusal(book + "cover: yes"), "ask its calculator about 26 pages"));
    BOOST_TEST(has(refusal(book + "cover: {spine: 1in}", "--strict"), "cannot be right for 26 pages"));
    BOOST_TEST(!exists("m-cover.pdf"));
    build(book + "cover: {spine: 2mm}", "--only maze=1");
    BOOST_TEST(!exists("m-cover.pdf"));
    BOOST_TEST(has(output_of("mazepress m.yaml --depfile -"), "m.pdf m-cover.pdf"));
    BOOST_TEST(has(said_by("mazepress m.yaml -o -"), "'cover' makes two files"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
