#include "tests/support/raster.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* host = "seed: 2\npaper: a5\nanswers: none\nfront_matter: [{page: own.pdf}]\n";
constexpr const char* at_kdp =
    "seed: 2\npaper: 6x9in\nprinter: kdp\ngrid: 6x6\nmazes: 12\nfront_matter: [{page: own.pdf}]\n";

/// Writes a PDF's uncompressed index of objects again, with eight bytes for each place.
constexpr const char* widening_script = R"py(
import re, sys, zlib
pdf = sys.stdin.buffer.read()
start = pdf.rindex(b'obj', 0, pdf.rindex(b'/XRef'))
head, rows, tail = re.fullmatch(rb'(.*?)stream\n(.*)(\nendstream.*)', pdf[start:], re.S).groups()
kind, place, last = map(int, re.search(rb'/W \[ (\d) (\d) (\d) ', head).groups())
rows = zlib.compress(b''.join(rows[at:at + kind] + bytes(8 - place) + rows[at + kind:at + kind + place + last]
                              for at in range(0, len(rows), kind + place + last)))
head = re.sub(rb'/W \[ (\d) \d', rb'/W [ \1 8', head)
head = re.sub(rb'/Length \d+', b'/Filter /FlateDecode /Length %d' % len(rows), head)
sys.stdout.buffer.write(pdf[:start] + head + b'stream\n' + rows + tail)
)py";

/// A 6x9 in page. qpdf adds the table of objects.
void write_own_pdf(const Scratch& scratch, std::string_view operators,
                   std::string_view page_entries = "/Resources<<>>", std::string_view catalog_entries = "") {
    scratch.write(
        "raw.pdf",
        fmt::format("%PDF-1.6\n1 0 obj<</Type/Catalog/Pages 2 0 R{}>>endobj\n2 0 obj<</Type/Pages/Count "
                    "1/Kids[3 0 R]>>endobj\n"
                    "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 432 648]/Contents 4 0 R{}>>endobj\n"
                    "4 0 obj<</Length {}>>stream\n{}\nendstream endobj\ntrailer<</Size 5/Root 1 0 R>>\n",
                    catalog_entries, page_entries, operators.size(), operators));
    scratch.output_of(
        "sed -i 's/ obj<</ obj\\n<</; s/>>endobj/>>\\nendobj/; s/^trailer/trailer\\n/' raw.pdf; qpdf "
        "--warning-exit-0 --no-warn raw.pdf own.pdf");
}

std::string said_of(const Json& report) {
    return report["diagnostics"].dump();
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(own_pdf_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_copied_page_looks_and_reads_like_its_original) {
    build("seed: 1\npaper: a5\ngrid: 6x6\nmazes: 2\ntitle: Zoë {n}\nstart_image: " SOURCE_FOLDER
          "/samples/pictures/rocket.png");
    output_of("mv m.pdf first.pdf");
    write("widen.py", widening_script);
    for (const auto& [making, paper] : std::initializer_list<std::pair<const char*, const char*>>{
             {"cp first.pdf own.pdf", "a5"},
             {"qpdf --object-streams=generate --rotate=90 first.pdf own.pdf", "210x148mm"},
             {"qpdf --linearize --rotate=180 first.pdf own.pdf", "a5"},
             {"(echo; cat first.pdf) > own.pdf", "a5"},
             {"qpdf --object-streams=generate --stream-data=uncompress first.pdf - | python3 widen.py > "
              "own.pdf",
              "a5"},
             {"pdftocairo -pdf first.pdf own.pdf", "a5"},
             {"gs -q -sDEVICE=pdfwrite -o cropped.pdf -c '[/CropBox [20 86 380 590] /PAGES pdfmark' -f "
              "first.pdf; qpdf --rotate=270 cropped.pdf own.pdf",
              "7x5in"}}) {
        BOOST_TEST_CONTEXT(making) {
            output_of(making);
            const Json report = build(host, fmt::format("--strict --set paper={} --set grid=6x6", paper));
            BOOST_TEST(report["mazes"][0]["page"] == 5);
            const Raster original(
                output_of("qpdf --check m.pdf > log; pdftoppm -cropbox -gray -r 100 -f 2 -l 2 own.pdf"), 100);
            BOOST_TEST(render(*this, 2, 100).stray_share(original) == 0);
            BOOST_TEST(has(page_text(2), "Zoë 2"));
            BOOST_TEST(lacks(read("m.pdf"), "/Link"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_copied_says_why) {
    build("seed: 1\npaper: a5");
    output_of("mv m.pdf first.pdf");
    write("m.yaml", host);
    for (const auto& [making, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"head -c 3000 first.pdf", "m.yaml:4:23: error: 'own.pdf' is damaged"},
             {"echo plain text", "'own.pdf' is not a PDF"},
             {"qpdf --empty -", "'own.pdf' has no pages"},
             {"qpdf --rotate=90:2 first.pdf -",
              "page 2 of 'own.pdf' is 8.268 x 5.827 in, and the book's pages are 5.827 x 8.268 in"},
             {"qpdf --empty --pages $(printf 'first.pdf %.0s' {1..501}) -- -",
              "more than the limit of 1,000 pages"},
             {"qpdf --encrypt '' owner 128 --use-aes=y -- first.pdf -", "'own.pdf' is encrypted"},
             {"qpdf --encrypt secret owner 256 -- first.pdf -", "'own.pdf' is encrypted"}}) {
        // PoDoFo's parser leaks a few bytes on an encrypted file.
        const Outcome outcome =
            run(fmt::format("{} > own.pdf; ASAN_OPTIONS+=:detect_leaks=0 mazepress m.yaml", making));
        BOOST_TEST(outcome.status == 1);
        BOOST_TEST(has(outcome.err, message));
    }
}

BOOST_AUTO_TEST_CASE(colour_is_found_however_it_is_written_and_grey_is_no_colour) {
    const std::string shading =
        "/Resources<</Shading<</S<</ShadingType 2/ColorSpace/DeviceRGB/Coords[0 0 9 "
        "9]/Function<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0]/C1[";
    for (const auto& [operators, entries, is_colour] :
         std::initializer_list<std::tuple<const char*, std::string, bool>>{
             {"0 0 0 rg .5 .5 .5 RG 0 0 0 1 k 99 99 9 9 re B", "/Resources<<>>", false},
             {"0 0 1 RG 99 99 9 9 re S", "/Resources<<>>", true},
             {"0 1 1 0 k 99 99 9 9 re f", "/Resources<<>>", true},
             {"/DeviceRGB cs 1 0 0 sc 99 99 9 9 re f", "/Resources<<>>", true},
             {"/C cs 1 scn 99 99 9 9 re f",
              "/Resources<</ColorSpace<</C[/Indexed/DeviceRGB 1<000000ff0000>]>>>>", true},
             {"/C cs 1 scn 99 99 9 9 re f",
              "/Resources<</ColorSpace<</C[/Indexed/DeviceRGB 1<000000808080>]>>>>", false},
             {"/S sh", shading + "1 0 0]>>>>>>>>", true},
             {"/S sh", shading + "1 1 1]>>>>>>>>", false}}) {
        write_own_pdf(*this, operators, entries);
        BOOST_TEST(static_cast<bool>(has(said_of(check(at_kdp)), "has colour on page 1")) == is_colour,
                   operators << entries);
    }
    for (const auto& [colour, is_colour] : {std::pair("gray40", false), {"tomato", true}}) {
        for (const char* file : {"p.png", "p.jpg"}) {
            write(
                "p.svg",
                fmt::format(
                    R"(<svg xmlns="http://www.w3.org/2000/svg" width="6in" height="9in"><image href="{}" width="99" height="99"/></svg>)",
                    file));
            output_of(fmt::format(
                "convert -size 40x40 xc:{} -type TrueColor {}; rsvg-convert -f pdf p.svg > own.pdf", colour,
                file));
            BOOST_TEST(static_cast<bool>(has(said_of(check(at_kdp)), "has colour")) == is_colour,
                       colour << file);
        }
    }
    BOOST_TEST(lacks(said_of(check(at_kdp, "--set stock=premium_colour")), "has colour"));
}

BOOST_AUTO_TEST_CASE(what_a_printer_would_refuse_is_named) {
    write_own_pdf(*this, "BT /F 12 Tf 99 99 Td (x) Tj ET",
                  "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>");
    BOOST_TEST(has(refusal(at_kdp), "error: 'own.pdf' has a font that is not embedded: Helvetica"));
    BOOST_TEST(has(said_of(check(at_kdp, "--set printer=none")), "not embedded"));
    write_own_pdf(*this, "/G gs 99 99 9 9 re f",
                  "/Resources<</ExtGState<</G<</ca 0.5>>>>>>/Annots[<</Subtype/FreeText/Rect[0 0 9 9]>>]");
    BOOST_TEST(has(said_of(check(at_kdp)), "has transparency on page 1"));
    BOOST_TEST(has(said_of(check(at_kdp)), "has comments or form fields on page 1"));

    for (const auto& [operators, is_marked] :
         {std::pair("0 g 99 99 9 9 re f", true), {"0 0 0 rg 99 99 9 9 re f", false}}) {
        write_own_pdf(*this, operators);
        const Json report = build(at_kdp, "--strict --set printer=ingramspark");
        BOOST_TEST(static_cast<bool>(has(read("m.pdf"), "GTS_PDFXVersion")) == is_marked);
        BOOST_TEST(static_cast<bool>(lacks(said_of(report), "not marked as PDF/X-1a")) == is_marked);
    }
}

BOOST_AUTO_TEST_CASE(scripts_actions_and_attachments_stay_behind) {
    const std::string script = "<</S/JavaScript/JS(secret)>>";
    write_own_pdf(
        *this, "99 99 9 9 re f",
        "/AA<</O" + script + ">>/Resources<</Properties<</P" + script + "/Q<</Type/Filespec/F(secret)>>>>>>",
        "/OpenAction" + script);
    output_of("echo secret > secret.txt; qpdf --replace-input --add-attachment secret.txt -- own.pdf");
    BOOST_TEST(has(output_of("qpdf --qdf own.pdf -"), "secret"));
    build(at_kdp);
    const std::string unpacked = output_of("qpdf --qdf m.pdf -");
    for (const char* trace : {"secret", "JavaScript", "EmbeddedFile", "/AA "})
        BOOST_TEST(unpacked.find(trace) == std::string::npos, trace);
}

BOOST_AUTO_TEST_CASE(a_page_stands_by_its_trim_with_a_bleed_or_in_a_booklet) {
    write_own_pdf(*this, "72 504 72 72 re f");
    for (const auto& [options, corner] : {std::pair("", Point{25.4, 25.4}),
                                          {"--set bleed=yes", {25.4, 28.575}},
                                          {"--set printer=none --set booklet=yes", {177.8, 25.4}}}) {
        build(at_kdp, options);
        BOOST_TEST(length(render(*this, 1).ink().value().top_left() - corner) < 0.4, options);
    }
    write_own_pdf(*this, "72 504 72 72 re f", "/Resources<<>>/TrimBox[36 36 396 612]");
    build(at_kdp, "--set paper=5x8in");
    BOOST_TEST(length(render(*this, 1).ink().value().top_left() - Point{12.7, 12.7}) < 0.4);
    BOOST_TEST(has(said_by("mazepress export m.yaml --set paper=5x8in --pages --format svg -o out"),
                   "show just its name"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
