#include "compiler/readers/svg/svg_reader.hpp"

#include "tests/support/svgs.hpp"

namespace mazepress::testing {
namespace {

std::string repeated(std::string_view part, int times) {
    std::string text;
    while (times-- > 0) text += part;
    return text;
}

/// A DTD in which each entity, up to `e{last}`, is the one before it `times` over.
std::string entities(int last, int times) {
    std::string text = R"(<!DOCTYPE svg [<!ENTITY e0 "again">)";
    for (int level = 1; level <= last; ++level)
        text += fmt::format(R"(<!ENTITY e{} "{}">)", level, repeated(fmt::format("&e{};", level - 1), times));
    return text + "]>";
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(svg_reader_tests, Scratch)

BOOST_AUTO_TEST_CASE(what_we_do_not_draw_is_named) {
    for (const auto& [content, name] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"(<text><textPath href="#a">A</textPath></text>)", "text along a path"},
             {R"(<image href="other.png"/>)", "images that are linked"},
             {R"(<image href="data:image/gif;base64,R0lGODlh"/>)", "images that are not PNG, JPEG or SVG"},
             {R"(<use href="other.svg#a"/>)", "links to other files"},
             {R"svg(<circle r="9" mask="url(#m)"/>)svg", "links to parts that it does not have"},
             {R"svg(<filter id="f"><feTurbulence/></filter><circle r="9" filter="url(#f)"/>)svg",
              "the filter 'feTurbulence'"},
             {R"svg(<circle r="9" filter="sepia(1)"/>)svg", "the filter 'sepia(1)'"},
             {R"svg(<path d="M0 0h9" marker-end="url(#m)"/>)svg", "markers"},
             {R"svg(<circle r="9" fill="lab(1 2 3)"/>)svg", "the colour 'lab(1 2 3)'"},
             {"<style>g:has(path) {fill: red}</style>", "the CSS rule for 'g:has(path)'"},
             {"<style>@import 'other.css'; a {fill: red}</style>", "links to other files"},
             {"<foreignObject/>", "'<foreignObject>'"},
             {"<script>1</script>", "'<script>'"}}) {
        write("in.svg", svg_of(std::string(content) + R"(<circle cx="50" cy="50" r="40"/>)"));
        const std::string messages = refusal("seed: 1\nstart_image: in.svg", "--strict");
        BOOST_TEST(
            has(messages, "m.yaml:2:14: warning: the picture 'in.svg' has what mazepress does not draw: "));
        BOOST_TEST(has(messages, name));
    }
}

BOOST_AUTO_TEST_CASE(an_svg_never_brings_in_another_file) {
    write("other.svg", svg_of(R"(<circle id="a" r="90"/>)"));
    write("in.svg",
          R"(<!DOCTYPE svg [<!ENTITY x SYSTEM "other.svg">]>)" +
              svg_of(R"(&x;<use href="other.svg#a"/><image href="other.svg"/><rect width="9" height="9"/>)"));
    build("seed: 1\nstart_image: in.svg", "--depfile m.d");
    BOOST_TEST(lacks(read("m.d"), "other.svg"));
    BOOST_TEST(read_svg(read("in.svg"), {"in.svg"}).drawing.items.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_damaged_huge_or_nested_svg_is_refused_by_name) {
    std::string doubling = R"(<path id="u0" d="M0 0h9v9z"/>)";
    for (int level = 1; level < 40; ++level)
        doubling +=
            fmt::format(R"(<g id="u{0}"><use href="#u{1}"/><use href="#u{1}"/></g>)", level, level - 1);
    for (const auto& [text, fault] : std::initializer_list<std::pair<std::string, const char*>>{
             {svg_of("<circle r='9'/>").substr(0, 118), "is damaged"},
             {svg_of("<path d='M0 0 L 5'/>"), "is damaged"},
             {svg_of("<path d='M0 0 L 1e400 5 9 9'/>"), "is damaged"},
             {svg_of("<circle r='9' transform='scale(1e9)'/>"), "has a shape that is far larger"},
             {svg_of(""), "is empty"},
             {svg_of("<image href='a.png'/>"), "is empty but for what mazepress does not draw: images"},
             {svg_of("<circle r='9' style='&st0;'/>"), "is damaged (undefined entity, on line 1)"},
             {svg_of("<image href='data:image/png;base64,iVBORw0KGgoAAAAN'/>"), "is damaged"},
             {entities(9, 10) + svg_of("<desc>&e9;</desc>"),
              "has entities that make it larger than the limit of 20 MB"},
             {entities(50'000, 1) + svg_of("&e50000;"), "is nested more than the limit of 100"},
             {svg_of("<mask id='m'><circle r='9' mask='url(#m)'/></mask><circle r='9' mask='url(#m)'/>"),
              "is nested more than the limit of 100"},
             {svg_of("<path d='M0 0h100000' stroke='red' stroke-dasharray='.1'/>"),
              "has more than the limit of 500,000 parts"},
             {svg_of("<filter id='f'>" + repeated("<feGaussianBlur stdDeviation='9'/>", 5000) +
                     "</filter><rect width='99' height='99' filter='url(#f)'/>"),
              "has too many effects to draw"},
             {svg_of("<radialGradient id='g' gradientTransform='scale(1e-12 1)'><stop/><stop offset='1' "
                     "stop-color='red'/></radialGradient><circle r='90' fill='url(#g)'/>"),
              "has a gradient, pattern or bitmap that is stretched too far"},
             {"<html/>", "is not an SVG"},
             {svg_of(repeated("<g>", 200'000) + repeated("</g>", 200'000)),
              "is nested more than the limit of 100"},
             {svg_of("<g id='a'><use href='#a'/></g>"), "is nested more than the limit of 100"},
             {svg_of(doubling), "has more than the limit of 500,000 parts"},
             {svg_of("<path d='M0 0" + repeated("h1", 600'000) + "'/>"),
              "has more than the limit of 500,000 parts"},
             {svg_of(std::string(21 << 20, ' ')), "is larger than the limit of 20 MB"}}) {
        write("in.svg", text);
        BOOST_TEST(
            has(refusal("seed: 1\nfinish_image: in.svg"), fmt::format("the picture 'in.svg' {}", fault)));
    }
    write("in.svg", svg_of(repeated("<rect width='99' height='99'/>", 2000)));
    BOOST_TEST(has(refusal("seed: 1\noutline: in.svg"), "'in.svg' is too intricate for an outline"));
}

BOOST_AUTO_TEST_CASE(for_a_printer_an_svg_turns_grey_and_keeps_its_hairlines) {
    write("in.svg",
          svg_of(R"(<circle cx="50" cy="50" r="40" fill="pink" stroke="red" stroke-width="0.1"/>)"));
    build("seed: 1\ngrid: 9x9\nmazes: 16\nprinter: lulu\nstart_image: in.svg", "--strict");
    BOOST_TEST(count_lines("qpdf --qdf m.pdf -", R"(' (rg|RG)\b')") == 0);
    BOOST_TEST(output_of("pdfimages -list m.pdf | wc -l") == "2\n");
}

BOOST_AUTO_TEST_CASE(shading_colours_and_a_pale_ground_leave_an_outline_whole) {
    const auto cells = [&](const std::string& under, const char* colour, const std::string& over) {
        write("in.svg",
              svg_of(fmt::format(R"({}<circle cx="50" cy="50" r="40" fill="{}"/>{})", under, colour, over)));
        return check("seed: 1\noutline: in.svg", "--strict")["mazes"][0]["cells"].get<int>();
    };
    const int disc = cells("", "black", "");
    BOOST_TEST(cells("", "black", R"(<path d="M50 10a40 40 0 0 1 0 80z" opacity=".1"/>)") == disc);
    BOOST_TEST(cells(R"(<rect width="100" height="100" fill="#f5f5f5"/>)", "#d9d9d9", "") == disc);
    BOOST_TEST(cells("", "white", "") == disc);
    const std::string hole = R"(<circle cx="50" cy="50" r="20" fill="white"/>)";
    BOOST_TEST(cells("", "green", hole + R"(<circle cx="50" cy="50" r="5" fill="red"/>)") == disc);
    BOOST_TEST(cells("", "black", hole) < disc - 60);
    write("in.svg", svg_of(hole));
    BOOST_TEST(has(refusal("seed: 1\nstart_image: in.svg", "--strict"), "is all white"));
}

BOOST_AUTO_TEST_CASE(masks_and_bitmaps_shape_an_outline) {
    const auto cells = [&](const std::string& content) {
        write("in.svg", with_pictures(*this, svg_of(content)));
        return check("seed: 1\ngrid: 20x20\noutline: in.svg", "--strict")["mazes"][0]["cells"].get<double>();
    };
    const auto near = boost::test_tools::tolerance(0.02);
    const std::string disc = R"(<circle cx="50" cy="50" r="40"/>)";
    const auto masked = [](const std::string& content) {
        return "<mask id='m'>" + content + "</mask><rect width='100' height='100' mask='url(#m)'/>";
    };
    const auto placed = [](const char* shape, const char* picture) {
        return fmt::format(
            "<{} fill='url(#p)'/><pattern id='p' patternContentUnits='objectBoundingBox' width='1' "
            "height='1'>"
            "<image width='1' height='1' href='{}'/></pattern>",
            shape, picture);
    };
    const double triangle = cells(R"(<path d="M50 5l47.5 90h-95z"/>)");
    const double ring = cells(disc + R"(<circle cx="50" cy="50" r="20" fill="white"/>)");
    BOOST_TEST(cells(placed("rect width='100' height='100'", "@PNG@")) == triangle, near);
    BOOST_TEST(cells("<image width='100' height='100' href='@PNG@'/>") == triangle, near);
    BOOST_TEST(
        cells("<mask id='m' style='mask-type:alpha'><image width='100' height='100' href='@PNG@'/></mask>"
              "<rect width='100' height='100' mask='url(#m)'/>") == triangle,
        near);
    BOOST_TEST(cells(placed("circle cx='50' cy='50' r='40'", "@JPEG@")) == cells(disc));
    BOOST_TEST(cells(masked("<g fill='white'>" + disc + "</g>")) == cells(disc), near);
    BOOST_TEST(cells(masked("<g fill='white'>" + disc + "</g><circle cx='50' cy='50' r='20'/>")) == ring,
               near);
    BOOST_TEST(
        cells("<filter id='f'><feColorMatrix values='-1 0 0 0 1 0 -1 0 0 1 0 0 -1 0 1 0 0 0 1 0'/></filter>" +
              masked("<g filter='url(#f)'>" + disc + "</g>")) == cells(disc),
        near);
    BOOST_TEST(cells("<clipPath id='k'><rect width='100' height='100'/></clipPath><g clip-path='url(#k)' "
                     "fill-opacity='.3'>" +
                     disc + "</g>") == cells(disc));
}

BOOST_AUTO_TEST_CASE(an_outline_with_shading_keeps_the_maze_that_it_had) {
    for (
        const auto& [content, as_released] : std::initializer_list<std::pair<const char*, const char*>>{
            {R"svg(<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".2"/></linearGradient><path d="M5 90C20 0 80 0 95 90z" fill="url(#g)"/><circle cx="50" cy="65" r="12" fill="white"/>)svg",
             "[432,52,116]"},
            {R"svg(<ellipse cx="50" cy="80" rx="45" ry="12" opacity=".2"/><g opacity=".8" style="mix-blend-mode:multiply"><circle cx="50" cy="45" r="35" fill="teal" filter="url(#f)"/></g><filter id="f"><feGaussianBlur stdDeviation="9"/></filter>)svg",
             "[576,61,124]"},
            {R"svg(<pattern id="p" width="9" height="9" patternUnits="userSpaceOnUse"><circle r="4"/></pattern><path d="M10 10h80L50 90z" fill="url(#p)" stroke="black" stroke-width="9" stroke-dasharray="5 20"/>)svg",
             "[506,64,144]"},
            {R"svg(<clipPath id="k"><circle cx="35" cy="50" r="30"/><rect x="40" y="30" width="55" height="40"/></clipPath><g clip-path="url(#k)"><rect x="-20" y="25" width="140" height="70"/><circle cx="50" cy="50" r="9" fill="white" opacity=".3"/></g>)svg",
             "[452,50,92]"}}) {
        write("in.svg", svg_of(content));
        const Json maze = check("seed: 1\ngrid: 30x30\noutline: in.svg", "--strict")["mazes"][0];
        BOOST_TEST(equals(Json{maze["cells"], maze["dead_ends"], maze["route"]}, as_released));
    }
}

BOOST_AUTO_TEST_CASE(an_svg_is_read_however_an_editor_saved_it) {
    write("plain.svg",
          "<?xml version='1.0' encoding='UTF-8'?>\n" +
              svg_of("\n<style>\n.é {\nfill: red\n}\n</style>\n<path class='é' d='M0 0\nh90v70z'/>"));
    const std::string manifest = "seed: 1\ncolour: yes\nstart_image: in.svg";
    output_of("cp plain.svg in.svg");
    build(manifest, "--strict");
    const std::string plain = read("m.pdf");
    for (const char* save : {"sed 's/$/\\r/'", "iconv -t utf-16", "iconv -t cp1252",
                             "sed '1s/^/\\xef\\xbb\\xbf/'", "sed '1s/^/\\n /'"}) {
        output_of(fmt::format("{} <plain.svg >in.svg", save));
        build(manifest, "--strict");
        BOOST_TEST((read("m.pdf") == plain), save);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
