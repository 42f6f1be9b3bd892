#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {
namespace {

/// A ring, so that it has a hole, wider than it is tall.
constexpr const char* ring =
    "-fill black -draw 'ellipse 300,200 240,160 0,360' -fill white -draw 'ellipse 300,200 90,50 0,360'";

Json maze_in(const Scratch& scratch, const std::string& picture, const char* options = "--strict") {
    return scratch.check("seed: 1\ngrid: 24x24\noutline: " + picture, options)["mazes"][0];
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(pictures_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_silhouette_gives_one_maze_however_it_was_saved) {
    output_of(fmt::format("convert -size 600x400 xc:white +antialias {} PNG24:plain.png", ring));
    const Json plain = maze_in(*this, "plain.png");
    const Box box = box_of(plain["box_mm"]);
    BOOST_TEST((box.width() == 190.5 && std::abs(box.height() - 127) < 1));
    BOOST_TEST(std::abs(plain["cells"].get<double>() - 3.1416 * (12 * 8 - 4.5 * 2.5)) < 10);
    for (const char* saving :
         {"-monochrome -depth 1 other.png", "PNG8:other.png",
          "-define png:color-type=0 -define png:bit-depth=16 other.png", "PNG48:other.png",
          "-interlace PNG PNG24:other.png", "-interlace PNG PNG48:other.png",
          "-interlace PNG -transparent white PNG64:other.png",
          "-interlace PNG -define png:color-type=0 -define png:bit-depth=16 other.png",
          "-transparent white PNG32:other.png", "-transparent white PNG8:other.png",
          "-transparent white -define png:color-type=4 other.png", "-fill yellow -opaque black other.png",
          "-fill '#f4f1ea' -opaque white other.png",
          "-transparent white -fill white -opaque black PNG32:other.png",
          "-bordercolor white -border 2000x900 other.png", "-scale 300% other.png",
          "-fill black -draw 'rectangle 3,3 9,9' -draw 'point 590,390' other.png"}) {
        output_of(fmt::format("convert plain.png {}", saving));
        const Json other = maze_in(*this, "other.png");
        BOOST_TEST((other["cells"] == plain["cells"] && other["route"] == plain["route"]), saving);
    }
}

BOOST_AUTO_TEST_CASE(a_lost_piece_gets_a_warning_and_a_useless_picture_an_error) {
    output_of(
        "convert -size 600x400 xc:white -draw 'rectangle 0,50 350,350' -draw 'rectangle 450,100 590,300' "
        "two.png; convert -size 50x50 xc:white blank.png\n"
        "convert -size 50x50 xc:none clear.png; convert -size 600x600 xc:white -draw 'line 0,0 600,600' "
        "thin.png; convert two.png BMP:photo.png; head -c 200 two.png > cut.png\n"
        "gs -q -sDEVICE=pngmono -g8126x8000 -o huge.png -c showpage");
    const auto message = [&](const char* picture) {
        return refusal(fmt::format("seed: 1\noutline: {}", picture), "--strict");
    };
    BOOST_TEST(has(message("two.png"), "m.yaml:2:10: warning: maze 1 leaves out a piece of"));
    BOOST_TEST(has(message("blank.png"), "the picture 'blank.png' is empty"));
    BOOST_TEST(has(message("clear.png"), "the picture 'clear.png' is empty"));
    BOOST_TEST(has(message("thin.png"), "too few cells"));
    BOOST_TEST(has(message("photo.png"), "'photo.png' is not a PNG, JPEG or SVG picture"));
    BOOST_TEST(has(message("cut.png"), "'cut.png' is damaged"));
    BOOST_TEST(has(message("huge.png"), "limit of 65 megapixels"));
}

BOOST_AUTO_TEST_CASE(several_letters_are_joined_into_one_maze) {
    const Box box = box_of(check("seed: 1\norientation: landscape\ngrid: 48x20\noutline: {text: 2027}",
                                 "--strict")["mazes"][0]["box_mm"]);
    BOOST_TEST(box.width() > 2.4 * box.height());
}

BOOST_AUTO_TEST_CASE(lists_cycle_and_each_pupil_can_have_their_initial) {
    const Json report = check(
        "seed: 1\nmazes: 5\nshape: [hex, circle]\nalgorithm: [prim, wilson, kruskal]\noutline: [none, star, "
        "{text: B}]\nweave: some\nsheets: [{}]");
    BOOST_TEST(equals(each(report, "shape"), R"(["hex","circle","hex","circle","hex"])"));
    BOOST_TEST(equals(each(report, "algorithm"), R"(["prim","wilson","kruskal","prim","wilson"])"));
    BOOST_TEST(equals(each(report, "outline"), R"([null,"star",{"text":"B"},null,"star"])"));
    BOOST_TEST(equals(each(report, "weave"), "[null,null,null,null,null]"));
    BOOST_TEST(equals(each(check("seed: 1\nroster: [ada, Łucja]\noutline: initial", "--strict"), "outline"),
                      R"([{"text":"A"},{"text":"Ł"}])"));
}

BOOST_AUTO_TEST_CASE(outlines_and_weaves_can_be_selected_by_level_and_sized_by_cell) {
    const Json levels = each(check("seed: 1\nmazes: 4\ndifficulty: 5\nshape: [rectangle, circle, hex, "
                                   "triangle]\noutline: heart\nweave: most",
                                   "--strict"),
                             "difficulty");
    for (const Json& level : levels) BOOST_TEST(std::abs(level.get<double>() - 5) <= 0.25);
    const Json sized =
        check("seed: 1\nmazes: 4\ncell: 7\nshape: [rectangle, circle, hex, triangle]\noutline: rocket");
    BOOST_TEST(equals(each(sized, "cell_mm"), "[7,7,7,7]"));
    for (const Json& box : each(sized, "box_mm")) BOOST_TEST(box[3] > 200);
}

BOOST_AUTO_TEST_CASE(gate_pictures_are_stored_once_beside_their_gaps_and_clear_of_the_walls) {
    output_of(
        "convert -size 300x300 xc:none -fill '#f00' -draw 'rectangle 1,1 298,298' PNG32:red.png; convert "
        "-size 100x50 xc:gray50 PNG24:grey.png");
    const std::string manifest =
        "seed: 1\ngrid: 9x9\nmazes: 12\nstart_image: red.png\nsheets: [{finish_image: grey.png}, "
        "{start_image: ./red.png, entrance: sides}]\n";
    const Json report = build(manifest, "--strict --depfile m.d");
    BOOST_TEST(output_of("qpdf --qdf m.pdf - | grep -ac '/Subtype /Image'") ==
               "3\n");  // The two, and one mask.
    BOOST_TEST(has(read("m.d"), "grey.png:\n"));
    const Box box = box_of(report["mazes"][0]["box_mm"]);
    const Raster page = render(*this, 1);
    BOOST_TEST(std::abs(page.darkest({box.left + 25, box.top - 18}) - 77) < 8);
    BOOST_TEST(std::abs(page.darkest({box.right - 22, box.bottom + 12}) - 127) < 8);
    BOOST_TEST(page.darkest({box.left + 10, box.top - 0.7}) == 255);
    for (const std::string format : {"svg", "png"}) {
        const Raster exported(
            output_of(fmt::format("mazepress export m.yaml --set mazes=1 --pages --format {0} -o out\n"
                                  "mutool draw -q -w 1275 -h 1650 -F pgm -o - out/page-001.{0}",
                                  format)),
            150);
        BOOST_TEST(page.stray_share(exported) < 0.002, format);
    }

    const Json printed = build(manifest + "printer: kdp");
    BOOST_TEST(printed["diagnostics"].size() == 1U);
    BOOST_TEST(has(printed["diagnostics"][0]["message"].get<std::string>(), "prints at 123 dpi"));
    BOOST_TEST(output_of("pdfimages -list m.pdf | tail -n +3 | awk '{print $3, $6}' | sort -u") ==
               "image gray\n");
    const Box pressed = box_of(printed["mazes"][0]["box_mm"]);
    BOOST_TEST(std::abs(render(*this, 1).darkest({pressed.left + 22, pressed.top - 16}) - 77) < 8);
}

BOOST_AUTO_TEST_CASE(every_kind_of_png_gives_the_pixels_that_imagemagick_reads) {
    output_of("convert -size 37x23 -seed 1 plasma: -depth 8 PNG24:source.png");
    for (const char* kind : {"PNG8:", "PNG24:", "PNG48:", "PNG64:",
                             "-colorspace gray -define png:bit-depth=16 ", "-colorspace gray -depth 2 "}) {
        for (const char* interlace : {"none", "PNG"}) {
            const std::string expected = output_of(fmt::format(
                "convert source.png -interlace {} {}p.png; convert p.png -depth 8 RGBA:-", interlace, kind));
            const Image image = decode_png(read("p.png"), "p.png", {});
            const std::string_view found(reinterpret_cast<const char*>(image.pixels.data()),
                                         4 * image.pixels.size());
            const auto is_close = [](unsigned char one, unsigned char other) {
                return std::abs(one - other) <= 1;
            };
            BOOST_TEST(std::ranges::equal(found, expected, is_close), kind << interlace);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_picture_is_kept_at_600_dpi_wherever_it_stands_and_without_its_metadata) {
    output_of(
        "convert -size 3000x2000 xc:none -fill '#f00' -draw 'circle 1500,1000 1500,10' -set Author 'A. "
        "Private' PNG32:big.png");
    BOOST_TEST(has(read("big.png"), "A. Private"));
    build(
        "seed: 1\nstart_image: big.png\nsheets: [{grid: 9x9}, {grid: 9x9, mazes_per_page: 4}, {shape: "
        "circle, rings: 5, entrance: centre}]");
    const auto resolutions =
        lines_of(output_of("pdfimages -list m.pdf | awk '$3 == \"image\" {print $13; print $14}'"));
    BOOST_TEST(resolutions.size() >= 6U);
    for (const std::string& dpi : resolutions)
        BOOST_TEST((std::stoi(dpi) > 590 && std::stoi(dpi) <= 600), dpi);

    const std::string embedded = output_of(
        R"(mazepress export m.yaml --format svg -o out; grep -o 'base64,[^"]*' out/maze-001.svg | cut -c 8- | base64 -d)");
    BOOST_TEST(lacks(embedded, "A. Private"));
    const Image image = decode_png(embedded, "", {});
    BOOST_TEST(image.width == 969);
    BOOST_TEST(
        std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.alpha < 16 || pixel.red > 250; }));
}

BOOST_AUTO_TEST_CASE(an_exported_png_states_its_resolution) {
    BOOST_TEST(output_of("mazepress export --set seed=1 --pages --format png -o out; identify -units "
                         "PixelsPerInch -format '%[fx:round(resolution.x)] %w' out/page-001.png") ==
               "150 1275");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
