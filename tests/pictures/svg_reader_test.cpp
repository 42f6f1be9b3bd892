#include "compiler/svg_reader/svg_reader.hpp"

#include "compiler/output/png/png.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

std::string svg_of(const std::string& content) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">)" +
           content + "</svg>";
}

std::string repeated(std::string_view part, int times) {
    std::string text;
    while (times-- > 0) text += part;
    return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(svg_reader_tests, Scratch)

BOOST_AUTO_TEST_CASE(what_we_draw_looks_as_librsvg_draws_it) {
    for (
        const char* content :
        {R"svg(<path d="M10,10h30v30H10zm40 0l30 0-15 25z M10 60C10 40 40 40 40 60s30 20 30 0Q90 80 70 90T20 85z"/>)svg",
         R"svg(<path d="M20 50a20 12 30 1 1 30 5 9 9 0 00-20 30A5 5 0 0 1 80 90l.5-.5e1z"/>)svg",
         R"svg(<path fill-rule="evenodd" d="M5 5H95V95H5ZM30 30H70V70H30Z"/><circle cx="50" cy="50" r="10%"/>)svg",
         R"svg(<rect x="5" y="5" width="1in" height="30" rx="12"/><ellipse style="fill:#080;fill:color(display-p3 0 .5 0)" cx="30" cy="70" rx="25" ry="10"/><polygon points="60,50 95,50 80,95"/>)svg",
         R"svg(<g fill="none" stroke="hsl(250, 80%, 25%)" stroke-width="8"><rect x="10" y="10" width="30" height="30"/><polyline points="55,40 70,15 85,40" stroke-linejoin="bevel"/><line x1="20" y1="70" x2="80" y2="80" stroke-linecap="square"/></g>)svg",
         R"svg(<g transform="translate(50 50) rotate(30) scale(2,.6)"><circle r="15" fill="none" stroke="#000" stroke-width="6"/></g><rect width="20" height="20" transform="rotate(20,10,10) skewX(25) matrix(1 0 .1 1 5 5)"/>)svg",
         R"svg(<style>/* } */ .a,.b{fill:#fff} rect{fill:none} #c{fill:rgb(0%,0%,50%)} path.a{fill:black}</style><circle cx="50" cy="50" r="45"/><rect class="x b" x="30" y="30" width="40" height="40"/><rect id="c" class="a" x="45" y="45" width="10" height="10"/><path class="a" d="M0 0h20v20z"/><rect width="99" height="99" style="fill:red;display:none"/>)svg",
         R"svg(<defs><path id="p" d="M0 0h20v20z"/><symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></symbol></defs><use href="#p" x="70" y="5"/><use xlink:href="#s" x="10" y="40" width="50" height="50" color="maroon" fill="currentColor"/>)svg",
         R"svg(<clipPath id="k"><circle cx="40" cy="40" r="30"/></clipPath><g clip-path="url(#k)" transform="translate(20)"><rect x="30" y="0" width="200" height="55"/></g><circle cx="0" cy="100" r="30"/>)svg"}) {
        write("in.svg", svg_of(content));
        SvgPicture picture = read_svg(read("in.svg"), "in.svg", {});
        BOOST_TEST((picture.omissions.of_shape.empty() && picture.omissions.of_shading.empty()), content);
        write("ours.png", write_png({{svg_side, svg_side}, std::move(picture.drawing)}, 4));
        const std::string differing = output_of(
            "rsvg-convert -w 400 -h 400 -b white in.svg > theirs.png; compare -metric AE -fuzz 40% ours.png "
            "theirs.png null: 2>&1 || true");
        BOOST_TEST(std::stod(differing) < 40, differing << " pixels differ in " << content);
    }
}

BOOST_AUTO_TEST_CASE(what_we_do_not_draw_is_named) {
    for (
        const auto& [content, name] : std::initializer_list<std::pair<const char*, const char*>>{
            {"<text>A</text>", "text"},
            {R"(<image href="other.png"/>)", "images"},
            {R"(<use href="other.svg#a"/>)", "links to other files"},
            {R"svg(<linearGradient id="g"><stop stop-color="red"/></linearGradient><circle r="9" fill="url(#g)"/>)svg",
             "gradients"},
            {R"svg(<pattern id="p"/><circle r="9" style="fill:url('#p')"/>)svg", "patterns"},
            {R"(<g opacity=".5"><circle r="9"/></g>)", "transparency"},
            {R"svg(<circle r="9" filter="url(#f)"/>)svg", "filters"},
            {R"svg(<circle r="9" mask="url(#m)"/>)svg", "masks"},
            {R"svg(<path d="M0 0h9" marker-end="url(#m)"/>)svg", "markers"},
            {R"(<circle r="9" stroke="red" stroke-dasharray="1 2"/>)", "dashes"},
            {R"svg(<circle r="9" fill="lab(1 2 3)"/>)svg", "the colour 'lab(1 2 3)'"},
            {"<style>g > path {fill: red}</style>", "CSS rules"},
            {"<style>@import 'other.css'; a {fill: red}</style>", "CSS rules"},
            {R"(<circle r="9" style="&st0;"/>)", "XML entities"},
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
    BOOST_TEST(read_svg(read("in.svg"), "", {}).drawing.items.size() == 1U);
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
             {svg_of("<text>A</text>"), "is empty but for what mazepress does not draw: text"},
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
    BOOST_TEST(run("qpdf --qdf m.pdf - | grep -aE ' (rg|RG)\\b'").status == 1);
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
