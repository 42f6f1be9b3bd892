#include <algorithm>
#include <cmath>

#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/bitmaps/image.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

bool reads_like_imagemagick(const Scratch& scratch) {
    const Image image = decode_jpeg(scratch.read("p.jpg"), "p.jpg", {});
    const std::string_view found(reinterpret_cast<const char*>(image.pixels.data()), 4 * image.pixels.size());
    return std::ranges::equal(
        found, scratch.output_of("convert p.jpg -auto-orient -colorspace sRGB -depth 8 RGBA:-"),
        [](unsigned char one, unsigned char other) { return std::abs(one - other) <= 1; });
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(formats_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_kind_of_jpeg_gives_the_pixels_that_imagemagick_reads) {
    output_of("convert -size 37x23 -seed 1 plasma: -depth 8 PNG24:source.png");
    for (const char* kind :
         {"", "-interlace JPEG", "-colorspace gray", "-sampling-factor 2x2", "-colorspace CMYK"}) {
        output_of(fmt::format("convert source.png {} p.jpg", kind));
        BOOST_TEST(reads_like_imagemagick(*this), kind);
    }
}

BOOST_AUTO_TEST_CASE(a_photograph_is_turned_upright_and_loses_its_metadata) {
    output_of("convert -size 37x23 -seed 1 plasma: -set comment 'A. Private' plain.jpg");
    for (char orientation = 1; orientation <= 8; ++orientation) {
        using namespace std::string_literals;
        const std::string exif =
            "\xFF\xE1\0\x22"
            "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
            orientation + "\0\0\0\0\0\0"s;
        write("p.jpg", read("plain.jpg").insert(2, exif));
        BOOST_TEST(reads_like_imagemagick(*this), +orientation);
    }
    BOOST_TEST(decode_jpeg(read("p.jpg"), "", {}).width == 23);
    build("seed: 1\nstart_image: p.jpg");
    BOOST_TEST(lacks(output_of("qpdf --qdf m.pdf -"), "A. Private"));
}

BOOST_AUTO_TEST_CASE(a_damaged_or_huge_jpeg_is_refused_by_name) {
    output_of(
        "convert -size 200x200 -seed 1 plasma: whole.jpg; head -c 2000 whole.jpg > cut.jpg; convert "
        "whole.jpg GIF:other.jpg");
    std::string huge = read("whole.jpg");
    write("huge.jpg", huge.replace(huge.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60"));
    // This one's data can be copied but not decoded, as it has two samples of colour for every three pixels.
    std::string uneven = output_of(
        "convert xc:gray50 -type TrueColor -define jpeg:optimize-coding=false -sampling-factor 3x1 JPEG:-");
    uneven.at(uneven.find("\xFF\xC0") + 14) = '\x21';
    write("uneven.jpg", uneven.insert(uneven.size() - 2, 200, '\0'));
    BOOST_TEST(has(refusal("start_image: uneven.jpg"), "the picture 'uneven.jpg' is damaged (Fractional"));
    BOOST_TEST(has(refusal("start_image: cut.jpg"), "the picture 'cut.jpg' is damaged"));
    BOOST_TEST(
        has(refusal("start_image: huge.jpg"), "'huge.jpg' is 60000 x 60000 pixels, more than the limit"));
    BOOST_TEST(has(refusal("start_image: other.jpg"), "'other.jpg' is not a PNG, JPEG or SVG picture"));
}

BOOST_AUTO_TEST_CASE(a_house_fills_the_same_cells_as_silhouette_or_line_art_in_any_format) {
    const std::string house =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><path d="M100 12 190 90H165V188H35V90H10Z)";
    write("solid.svg", house + R"("/></svg>)");
    write("lines.svg",
          house + R"( M85 188V140H115V188" fill="none" stroke="black" stroke-width="2"/></svg>)");
    write("white.svg", house + R"(" fill="white" stroke="black"/></svg>)");
    output_of(
        "for kind in solid lines; do rsvg-convert -w 600 -b white $kind.svg > $kind.png; convert $kind.png "
        "-quality 70 $kind.jpg; done\n"
        "convert lines.png -fill white -draw 'rectangle 95,400 115,410' broken.png; iconv -t UTF-16 "
        "solid.svg > wide.svg");
    const auto cells = [&](const char* file) {
        return check(fmt::format("seed: 1\ngrid: 30x30\noutline: {}", file), "--strict")["mazes"][0]["cells"]
            .get<int>();
    };
    // The roof and the walls, at six units to a cell.
    const int area = (180 * 78 / 2 + 130 * 98) / 36;
    for (const char* file : {"solid.svg", "solid.png", "solid.jpg", "wide.svg", "lines.svg", "lines.png",
                             "lines.jpg", "white.svg", "broken.png"}) {
        BOOST_TEST(std::abs(cells(file) - area) < 30, file << ": " << cells(file));
    }
}

BOOST_AUTO_TEST_CASE(a_photograph_whose_background_became_the_shape_gets_a_warning) {
    output_of(
        "convert -size 400x400 xc:white -fill none -stroke black -strokewidth 4 -draw 'circle 200,200 "
        "200,80' plain.jpg");
    check("seed: 1\noutline: plain.jpg", "--strict");
    for (const char* change :
         {"-bordercolor saddlebrown -border 60", "-bordercolor black -border 3 -bordercolor white -border 20",
          R"(\( -size 400x400 gradient:white-gray50 \) -compose multiply -composite)"}) {
        output_of(fmt::format("convert plain.jpg {} p.jpg", change));
        BOOST_TEST(has(refusal("seed: 1\noutline: p.jpg", "--strict"),
                       "background or border is taken as part of the shape"),
                   change);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
