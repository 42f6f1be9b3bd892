#include <algorithm>
#include <cmath>

#include "compiler/cli/posix/host.hpp"
#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/bitmaps/colour_profile.hpp"
#include "compiler/graphics/document/separation.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* picture_page =
    "seed: 1\ncolour: yes\npaper: 150x100mm\nanswers: none\ngrid: 5x5\nfront_matter: [{page: p.jpg}]\n";
constexpr const char* printed_book =
    "seed: 1\npaper: 6x9in\ngrid: 4x4\nmazes: 32\nanswers: none\nfront_matter: [{page: p.jpg}]\n";
constexpr const char* with_profiles = "icc=/usr/share/color/icc/ghostscript; ";

/// Exif tags that hold only an orientation.
std::string exif_tags(char orientation) {
    using namespace std::string_literals;
    return "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0\0\0\0\0"s;
}

std::string with_exif(std::string jpeg, char orientation) {
    using namespace std::string_literals;
    return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + exif_tags(orientation));
}

/// The mean difference between two runs of samples.
double gap_between(std::string_view one, std::string_view other) {
    BOOST_TEST_REQUIRE((one.size() == other.size() && !one.empty()));
    double sum = 0;
    for (std::size_t at = 0; at < one.size(); ++at)
        sum += std::abs(static_cast<unsigned char>(one[at]) - static_cast<unsigned char>(other[at]));
    return sum / static_cast<double>(one.size());
}

/// What a viewer shows of the first page, or of a picture, on a grid so coarse that only colours count.
std::string coarse_page(const Scratch& scratch) {
    return scratch.output_of("pdftoppm -r 40 -l 1 m.pdf | convert - -scale '6x4!' -depth 8 RGB:-");
}

std::string coarse(const Scratch& scratch, const std::string& picture) {
    return scratch.output_of(
        fmt::format("{} convert {} -scale '6x4!' -depth 8 RGB:-", with_profiles, picture));
}

/// The colour space and the coding of each image in a PDF.
std::string images_in(const Scratch& scratch, const char* pdf = "m.pdf") {
    return scratch.output_of(fmt::format("pdfimages -list {} | tail -n +3 | awk '{{print $6, $9}}'", pdf));
}

/// The inks of a PDF's first page, as a printer's RIP would take them.
std::string plates_of(const Scratch& scratch, const char* pdf, int dots_per_inch) {
    return scratch.output_of(
        fmt::format("gs -q -sDEVICE=bitcmyk -dGrayValues=256 -dLastPage=1 -r{} -o - {}", dots_per_inch, pdf));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(photographs_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_jpeg_keeps_its_very_pixels_and_none_of_its_metadata) {
    output_of("convert -size 300x200 -seed 1 plasma: -depth 8 PNG24:source.png");
    for (const auto& [kind, stored] : std::initializer_list<std::pair<const char*, const char*>>{
             {"", "rgb jpeg\n"},
             {"-interlace JPEG -sampling-factor 2x2", "rgb jpeg\n"},
             {"-profile $icc/srgb.icc", "rgb jpeg\n"},
             {"-colorspace gray", "gray jpeg\n"},
             {"-colorspace CMYK", "cmyk jpeg\n"}}) {
        BOOST_TEST_CONTEXT(kind) {
            output_of(fmt::format(
                "{} convert source.png {} -set comment 'A. Private' JPEG:p.jpg; echo 'A. Private' >> p.jpg",
                with_profiles, kind));
            build(picture_page, "--strict");
            BOOST_TEST(images_in(*this) == stored);
            BOOST_TEST(lacks(read("m.pdf"), "A. Private"));
            BOOST_TEST(output_of("pdfimages -all m.pdf out; identify -format %# out-000.jpg") ==
                       output_of("identify -format %# p.jpg"));
        }
    }
}

BOOST_AUTO_TEST_CASE(every_orientation_is_upright_in_a_pdf_an_svg_and_a_png) {
    output_of(
        "convert \\( xc:red xc:lime xc:blue +append \\) \\( xc:black xc:white xc:yellow +append \\) -append "
        "-scale 300x200 wide.jpg; convert wide.jpg -transpose tall.jpg");
    for (char orientation = 1; orientation <= 8; ++orientation) {
        BOOST_TEST_CONTEXT(+orientation) {
            write("p.jpg", with_exif(read(orientation > 4 ? "tall.jpg" : "wide.jpg"), orientation));
            const std::string upright = coarse(*this, "p.jpg -auto-orient");
            build(picture_page, "--strict");
            BOOST_TEST(gap_between(coarse_page(*this), upright) < 6);
            output_of(
                "mazepress export m.yaml --pages --format svg -o s; rsvg-convert s/page-001.svg > s.png\n"
                "mazepress export m.yaml --pages --format png -o n");
            BOOST_TEST(has(read("s/page-001.svg"), "data:image/jpeg"));
            BOOST_TEST(gap_between(coarse(*this, "s.png"), upright) < 6);
            BOOST_TEST(gap_between(coarse(*this, "n/page-001.png"), upright) < 6);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_png_is_turned_by_its_exif_tags_before_or_after_its_pixels) {
    output_of("convert xc:blue xc:red +append -scale '300x200!' -strip PNG24:plain.png");
    write("tags", "eXIf" + exif_tags(3));
    for (const char* next_chunk : {"IDAT", "IEND"}) {
        output_of(fmt::format(R"py(python3 -c "
import zlib
png, tags = open('plain.png', 'rb').read(), open('tags', 'rb').read()
at = png.index(b'{}') - 4
chunk = (len(tags) - 4).to_bytes(4, 'big') + tags + zlib.crc32(tags).to_bytes(4, 'big')
open('p.jpg', 'wb').write(png[:at] + chunk + png[at:])")py",
                              next_chunk));
        build(picture_page, "--strict");
        BOOST_TEST(gap_between(coarse_page(*this), coarse(*this, "plain.png -rotate 180")) < 6, next_chunk);
    }
}

BOOST_AUTO_TEST_CASE(a_jpeg_stays_a_jpeg_under_every_printer) {
    output_of("convert -size 200x300 -seed 1 plasma: -resize 400% -quality 90 JPEG:p.jpg");
    for (const auto& [options, stored] : std::initializer_list<std::pair<const char*, const char*>>{
             {"kdp", "gray jpeg\n"},
             {"kdp --set stock=premium_colour", "rgb jpeg\n"},
             {"lulu", "gray jpeg\n"},
             {"lulu --set stock=colour", "rgb jpeg\n"},
             {"ingramspark", "gray jpeg\n"},
             {"ingramspark --set stock=colour", "cmyk jpeg\n"}}) {
        build(printed_book, fmt::format("--set printer={}", options));
        BOOST_TEST(images_in(*this) == stored, options);
        BOOST_TEST(read("m.pdf").size() < 3 * read("p.jpg").size(), options);
    }
}

BOOST_AUTO_TEST_CASE(a_profile_is_honoured_but_never_moves_an_outline) {
    for (const char* format : {"JPEG", "PNG24"}) {
        for (const char* profile : {"a98", "rommrgb"}) {
            output_of(fmt::format("{} convert -size 300x200 xc:'#50a060' -profile $icc/{}.icc {}:p.jpg",
                                  with_profiles, profile, format));
            build(picture_page, "--strict");
            const std::string meant = coarse(*this, "p.jpg -profile $icc/srgb.icc");
            BOOST_TEST(gap_between(coarse(*this, "p.jpg"), meant) > 10);
            BOOST_TEST(gap_between(coarse_page(*this), meant) < 2, format << " " << profile);
        }
        // This grey is ink as it is stored, and too pale to be ink once its profile is applied.
        const auto cells = [&](const char* profile) {
            output_of(fmt::format(
                "{} convert -size 200x200 xc:white -fill '#c4c4c4' -draw 'circle 99,99 99,9' -fill "
                "black -draw 'circle 99,99 99,49' -type TrueColor {} {}:o",
                with_profiles, profile, format));
            return check("seed: 1\ngrid: 20x20\noutline: o")["mazes"][0]["cells"];
        };
        BOOST_TEST(cells("") == cells("-profile $icc/rommrgb.icc"));
    }
}

BOOST_AUTO_TEST_CASE(a_grey_profile_is_honoured_and_a_damaged_one_is_ignored) {
    // This profile's levels are linear in light, and a quarter of full light is 137 in sRGB.
    output_of(
        fmt::format("{} convert -size 9x9 xc:'gray(64)' -type Grayscale -profile $icc/ps_gray.icc JPEG:p.jpg",
                    with_profiles));
    const auto shade = [&](const std::string& file) {
        return +pixels_in(read_bitmap(file, "p.jpg", {}).value()).pixels[0].red;
    };
    std::string file = read("p.jpg");
    BOOST_TEST(shade(file) == 137);
    BOOST_TEST(shade(file.replace(file.find("acsp"), 4, "oops")) == 64);
}

BOOST_AUTO_TEST_CASE(a_cmyk_cover_keeps_its_inks) {
    const std::string book =
        "seed: 1\npaper: 6x9in\ngrid: 4x4\nmazes: 32\ncover: {picture: p.jpg, spine: 3mm}\n";
    for (const char* pixels : {"1838x2775", "3980x6010"}) {
        output_of(fmt::format("convert -size {} xc:'cmyk(102,0,26,204)' -quality 95 JPEG:p.jpg", pixels));
        for (const char* printer : {"kdp", "ingramspark"}) {
            build(book, fmt::format("--strict --set printer={}", printer));
            BOOST_TEST(images_in(*this, "m-cover.pdf") == "cmyk jpeg\n");
            // The front fills the right half of every row, and the last row is its bleed.
            const std::string plates = plates_of(*this, "m-cover.pdf", 8);
            BOOST_TEST(
                gap_between(plates.substr(plates.size() - 40, 4), std::string("\x66\0\x1A\xCC", 4)) <= 1,
                printer << " " << pixels);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_cmyk_picture_with_too_much_ink_gets_a_warning_where_it_prints_in_colour) {
    const std::string book = fmt::format("{}printer: ingramspark\n", printed_book);
    const auto draw_patch = [&](const char* inks) {
        output_of(fmt::format(
            "convert -size 52x52 xc:'cmyk({})' -background 'cmyk(0,0,0,0)' -extent 1500x1500-99-99 p.jpg",
            inks));
    };
    draw_patch("153,102,102,255");
    check(book + "stock: colour", "--strict");
    draw_patch("191,173,171,230");
    check(book, "--strict");
    BOOST_TEST(has(refusal(book + "stock: colour", "--strict"),
                   "'p.jpg' has up to 300% of ink, and IngramSpark takes at most 240%"));
}

BOOST_AUTO_TEST_CASE(preflight_holds_the_files_size_to_the_printers_limit) {
    output_of("convert -size 1200x1200 -seed 1 xc:red +noise Random -depth 8 PNG24:p.jpg");
    const Json report = build(fmt::format("{}printer: kdp\nstock: premium_colour", printed_book));
    const double megabytes = static_cast<double>(read("m.pdf").size()) / 1e6;
    const Json& finding = report["preflight"].back();
    BOOST_TEST(std::abs(std::stod(finding["found"].get<std::string>()) - megabytes) < 0.1);
    BOOST_TEST(finding["rule"] == "at most 650 MB");

    const Host host(1);
    Compilation compiled({lines_of(output_of("realpath m.yaml")).front()}, host.platform());
    for (const int most : {static_cast<int>(megabytes) + 1, static_cast<int>(megabytes)}) {
        compiled.manifest.pack.printer.value->most_megabytes = most;
        Preflight preflight;
        Diagnostics diagnostics;
        inspect_users_files(compiled.manifest.pack, read("m.pdf").size(), preflight, diagnostics);
        BOOST_TEST(diagnostics.has_errors() == (most < megabytes));
        BOOST_TEST(preflight.findings.at(0).is_met == (most > megabytes));
    }
}

BOOST_AUTO_TEST_CASE(a_separated_jpeg_keeps_within_the_limit_of_ink_at_every_edge) {
    output_of("convert -size 50x50 -seed 1 xc:red +noise Random -posterize 2 -scale 300% p.jpg");
    const Bitmap inked = Separator(2.4)(read_bitmap(read("p.jpg"), "p.jpg", {}).value());
    write("inked.jpg", inked.samples);
    const std::string inks = output_of("convert inked.jpg -depth 8 CMYK:-");
    double most = 0;
    for (std::size_t at = 0; at < inks.size(); at += 4)
        most = std::max(most, 4 * gap_between(inks.substr(at, 4), std::string(4, 0)) / 2.55);
    BOOST_TEST((most > 200 && most <= 240), most);
}

/// Ghostscript's profile of the same press comes from other makers, so it is a second opinion.
BOOST_AUTO_TEST_CASE(separated_colours_print_as_they_were_meant) {
    const Separator separate(2.4);
    const std::string profile = read("/usr/share/color/icc/ghostscript/default_cmyk.icc");
    for (const Pixel& meant : {Pixel{224, 172, 140, 255},
                               {120, 170, 220, 255},
                               {80, 130, 60, 255},
                               {181, 72, 47, 255},
                               {250, 235, 190, 255},
                               {60, 60, 110, 255},
                               {128, 128, 130, 255},
                               {110, 70, 50, 255}}) {
        InkPixel inks{};
        std::ranges::transform(separate(Colour{meant.red / 255.0, meant.green / 255.0, meant.blue / 255.0}),
                               inks.begin(),
                               [](double ink) { return static_cast<std::uint8_t>(std::lround(255 * ink)); });
        const Pixel printed = as_printed({1, 1, {inks}}, profile).pixels.front();
        BOOST_TEST(std::max({std::abs(printed.red - meant.red), std::abs(printed.green - meant.green),
                             std::abs(printed.blue - meant.blue)}) <= 8,
                   +meant.red << " gave " << +printed.red << " " << +printed.green << " " << +printed.blue);
    }
    BOOST_TEST((separate(white) == Inks{}));
}

BOOST_AUTO_TEST_CASE(a_48_megapixel_photograph_and_a_600_dpi_page_are_taken_within_a_gigabyte) {
    output_of(R"py(python3 -c "
import struct, zlib
def chunk(name, data): return struct.pack('>I', len(data)) + name + data + struct.pack('>I', zlib.crc32(name + data))
head = chunk(b'IHDR', struct.pack('>IIBBBBB', 5100, 6600, 8, 2, 0, 0, 0))
rows = chunk(b'IDAT', zlib.compress((b'\0' + b'\xc0\x40\x20' * 5100) * 6600, 1))
open('page.png', 'wb').write(b'\x89PNG\r\n\x1a\n' + head + rows + chunk(b'IEND', b''))"
gs -q -sDEVICE=jpeg -g8064x6048 -o photo.jpg -c '.75 .25 .125 setrgbcolor clippath fill showpage')py");
    for (const char* file : {"page.png", "photo.jpg"}) {
        write("m.yaml",
              fmt::format("seed: 1\ncolour: yes\npaper: letter\nfront_matter: [{{page: {}}}]", file));
        const int kilobytes =
            std::stoi(output_of("/usr/bin/time -f %M -o peak mazepress m.yaml -q; cat peak"));
        BOOST_TEST((SANITIZED || kilobytes < 1'000'000), file << " took " << kilobytes);
        BOOST_TEST(gap_between(output_of("mutool draw -q -r 4 -F ppm -o - m.pdf 1 | convert - -gravity "
                                         "center -crop 1x1+0+0 RGB:-"),
                               "\xC0\x40\x20") < 2);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
