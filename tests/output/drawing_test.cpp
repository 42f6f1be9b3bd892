#include "compiler/graphics/document/painter.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"
#include "compiler/pipeline/6_write/png/png.hpp"
#include "compiler/pipeline/6_write/svg/svg.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr Colour pure_red{1, 0, 0};
constexpr Colour pure_green{0, 1, 0};
constexpr Colour pure_blue{0, 0, 1};

/// Each box is traced clockwise.
std::shared_ptr<const Path> boxes(std::initializer_list<Box> all) {
    auto path = std::make_shared<Path>();
    for (const Box& box : all) {
        path->move_to(box.top_left());
        for (const Point corner :
             {Point{box.right, box.top}, box.bottom_right(), Point{box.left, box.bottom}})
            path->line_to(corner);
    }
    return path;
}

std::shared_ptr<const Drawing> drawing_of(std::vector<Item> items) {
    return std::make_shared<const Drawing>(Drawing{std::move(items)});
}

/// A page of 100 x 60 mm that has every kind of item but text, and bleed on three sides.
Page sampler() {
    const auto ring = boxes({{0, 0, 20, 20}, {5, 5, 15, 15}});
    const auto flag =
        drawing_of({Fill{{boxes({{0, 0, 10, 4}})}, pure_red}, Fill{{boxes({{0, 0, 4, 4}})}, pure_blue}});
    auto bar = std::make_shared<Path>();
    bar->move_to({0, 0});
    bar->line_to({5, 0});
    Page page{.size = {100, 60}, .bleed = {.top = 4, .bottom = 2, .left = 6}};
    page.drawing.items = {
        Fill{{boxes({{-6, -4, 2, 2}})}, pure_green},
        Stroke{bar, {{10, 10}, 4}, 6, pure_blue, Ends::flat},
        Fill{{boxes({{15, 5, 20, 15}})}, pure_red},
        Stroke{bar, {{10, 22}, 4}, 6, black},
        Fill{{ring, {{40, 5}}, Winding::even_odd}, pure_red},
        Fill{{ring, {{70, 5}}}, pure_red},
        Clip{{ring, {{5, 30}, 1.25}, Winding::even_odd},
             drawing_of({Fill{{boxes({{0, 28, 36, 45}})}, pure_green}})},
        Fill{{boxes({{32, 50, 38, 56}})}, pure_green},
        Group{flag, Transform::moving({45, 35})},
        Group{flag, {{-2, 0}, {0, 2}, {90, 35}}},
        Group{drawing_of({Group{flag}, Fill{{boxes({{0, 6, 4, 10}})}, black}}), {{0, 1}, {-1, 0}, {60, 45}}}};
    return page;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(drawing_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_format_paints_order_colour_winding_clips_groups_and_bleed) {
    const Page page = sampler();
    write("m.pdf", write_pdf({"", "", "en", {page}, {}}, std::nullopt, Workers()));
    write("m.svg", write_svg(page, 4));
    write("cairo.png", write_png(page, 4));
    output_of(
        "qpdf --check m.pdf; pdftoppm -r 101.6 -png -singlefile m.pdf poppler; rsvg-convert m.svg > svg.png");
    const std::vector<std::pair<Point, std::string>> expected{
        {{-5, -3}, "00FF00"},  {{3, 3}, "FFFFFF"},    {{12, 10}, "0000FF"}, {{17, 10}, "FF0000"},
        {{8.5, 10}, "FFFFFF"}, {{8.5, 22}, "000000"}, {{42, 7}, "FF0000"},  {{50, 15}, "FFFFFF"},
        {{80, 15}, "FF0000"},  {{8, 33}, "00FF00"},   {{17, 42}, "FFFFFF"}, {{33, 33}, "FFFFFF"},
        {{8, 50}, "FFFFFF"},   {{35, 53}, "00FF00"},  {{47, 37}, "0000FF"}, {{53, 37}, "FF0000"},
        {{86, 41}, "0000FF"},  {{72, 41}, "FF0000"},  {{58, 47}, "0000FF"}, {{58, 53}, "FF0000"},
        {{52, 47}, "000000"}};
    std::string probes;
    std::string colours;
    for (const auto& [at, colour] : expected) {
        probes += fmt::format("%[hex:p{{{},{}}}] ", 4 * (at.x + 6), 4 * (at.y + 4));
        colours += colour + " ";
    }
    for (const char* picture : {"poppler.png", "svg.png", "cairo.png"}) {
        BOOST_TEST_CONTEXT(picture) {
            BOOST_TEST(output_of(fmt::format("convert {} -alpha off -depth 8 -format '{}' info:", picture,
                                             probes)) == colours);
        }
    }
    const std::string info = output_of("pdfinfo -box m.pdf | tr -s ' '");
    BOOST_TEST(has(info, "BleedBox: 0.00 0.00 300.47 187.09"));
    BOOST_TEST(has(info, "TrimBox: 17.01 5.67 300.47 175.75"));
    // The flag and the bar. The ring is filled in two ways, once each.
    BOOST_TEST(output_of("qpdf --qdf m.pdf - | grep -ac '/Subtype /Form'") == "2\n");
}

BOOST_AUTO_TEST_CASE(bounds_follow_groups) {
    const Box box =
        bounds_of({{Group{drawing_of({Fill{{boxes({{0, 0, 10, 4}})}, black}}), {{0, 2}, {-2, 0}, {50, 5}}}}})
            .value();
    BOOST_TEST((box.left == 42 && box.top == 5 && box.right == 50 && box.bottom == 25));
    BOOST_TEST(!bounds_of({}).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
