#include "compiler/pipeline/6_write/png/png.hpp"
#include "compiler/readers/svg/svg_reader.hpp"
#include "tests/support/svgs.hpp"

namespace mazepress::testing {
namespace {

constexpr double most_percent_unlike = 0.05;

/// Compares pictures of 400 by 400 pixels with what librsvg makes of in.svg.
class SvgComparer : public Scratch {
public:
    /// Has librsvg draw in.svg, for the comparisons that follow.
    void draw_with_librsvg() const {
        output_of(
            "rsvg-convert -w 1200 -h 1200 in.svg | "
            "convert - -background white -flatten -resize 400x400 -blur 0x1 theirs.ppm");
    }

    /// The percentage of pixels that are off by more than an eighth of the range, once both are softened by a
    /// pixel, so that no renderer's way with edges counts.
    double percent_unlike(const std::string& ours) const {
        output_of(fmt::format("convert {} -resize 400x400! -blur 0x1 ours.ppm", ours));
        return pixels_unlike("ours.ppm", "theirs.ppm", 12.5) / (400 * 400) * 100;
    }

    /// Writes in.svg, and our drawing of it as ours.png.
    SvgPicture draw(const std::string& content) const {
        write("in.svg", with_pictures(*this, svg_of(content)));
        SvgPicture picture = read_svg(read("in.svg"), {.name = "in.svg", .most_pixels = 800});
        write("ours.png", write_png({{svg_side, svg_side}, picture.drawing}, 8));
        return picture;
    }

    void check_like_librsvg(std::initializer_list<const char*> contents) const {
        for (const char* content : contents) {
            const Omissions omissions = draw(content).omissions;
            BOOST_TEST((omissions.of_shape.empty() && omissions.of_shading.empty()), content);
            draw_with_librsvg();
            const double unlike = percent_unlike("ours.png");
            BOOST_TEST(unlike < most_percent_unlike, unlike << "% differs in " << content);
        }
    }

    /// For what librsvg does not know, or what we leave out.
    void check_same(const std::string& content, const std::string& plain) const {
        draw(content);
        write("in.svg", svg_of(plain));
        draw_with_librsvg();
        const double unlike = percent_unlike("ours.png");
        BOOST_TEST(unlike < most_percent_unlike, unlike << "% differs in " << content);
    }

    /// Writes one of our imitations of a program's export as in.svg. Its frame makes its ink fill a square
    /// page.
    void take_export(const std::string& name) const {
        std::string svg = read(SOURCE_FOLDER "/tests/pictures/exports/" + name + ".svg");
        const std::string corner = svg.find("viewBox=\"-0.5") == std::string::npos ? "0" : "-0.5";
        svg.insert(
            svg.rfind("</svg>"),
            fmt::format(R"(<rect x="{0}" y="{0}" width="100%" height="100%" fill="none" stroke="#000"/>)",
                        corner));
        write("in.svg", with_pictures(*this, svg));
    }
};

constexpr const char* page_of_svg =
    "seed: 1\ncolour: yes\npaper: 100x100mm\nanswers: none\ngrid: 5x5\nfront_matter: [{page: in.svg}]";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(svg_drawing_tests, SvgComparer)

BOOST_AUTO_TEST_CASE(shapes_and_lines_look_as_librsvg_draws_them) {
    check_like_librsvg(
        {R"svg(<path d="M10,10h30v30H10zm40 0l30 0-15 25z M10 60C10 40 40 40 40 60s30 20 30 0Q90 80 70 90T20 85z"/>)svg",
         R"svg(<path d="M20 50a20 12 30 1 1 30 5 9 9 0 00-20 30A5 5 0 0 1 80 90l.5-.5e1z"/>)svg",
         R"svg(<path fill-rule="evenodd" d="M5 5H95V95H5ZM30 30H70V70H30Z"/><circle cx="50" cy="50" r="10%"/>)svg",
         R"svg(<rect x="5" y="5" width="1in" height="30" rx="12"/><ellipse style="fill:#080;fill:color(display-p3 0 .5 0)" cx="30" cy="70" rx="25" ry="10"/><polygon points="60,50 95,50 80,95"/>)svg",
         R"svg(<g fill="none" stroke="hsl(250, 80%, 25%)" stroke-width="8"><rect x="10" y="10" width="30" height="30"/><polyline points="55,40 70,15 85,40" stroke-linejoin="bevel"/><line x1="20" y1="70" x2="80" y2="80" stroke-linecap="square"/></g>)svg",
         R"svg(<g transform="translate(50 50) rotate(30) scale(2,.6)"><circle r="15" fill="none" stroke="#000" stroke-width="6"/></g><rect width="20" height="20" transform="rotate(20,10,10) skewX(25) matrix(1 0 .1 1 5 5)"/>)svg",
         R"svg(<style>/* } */ .a,.b{fill:#fff} rect{fill:none} #c{fill:rgb(0%,0%,50%)} path.a{fill:black}</style><circle cx="50" cy="50" r="45"/><rect class="x b" x="30" y="30" width="40" height="40"/><rect id="c" class="a" x="45" y="45" width="10" height="10"/><path class="a" d="M0 0h20v20z"/><rect width="99" height="99" style="fill:red;display:none"/>)svg",
         R"svg(<defs><path id="p" d="M0 0h20v20z"/><symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></symbol></defs><use href="#p" x="70" y="5"/><use xlink:href="#s" x="10" y="40" width="50" height="50" color="maroon" fill="currentColor"/>)svg",
         R"svg(<clipPath id="k"><circle cx="40" cy="40" r="30"/></clipPath><g clip-path="url(#k)" transform="translate(20)"><rect x="30" y="0" width="200" height="55"/></g><circle cx="0" cy="100" r="30"/>)svg",
         R"svg(<path d="M30 40zM70 40zM50 70h0" stroke="#000" stroke-width="14" stroke-linecap="round"/><path d="M20 80z" stroke="#000" stroke-width="14"/>)svg",
         R"svg(<g fill="none" stroke="#000" stroke-width="4"><circle cx="50" cy="84" r="12" stroke-dasharray="10% 5"/><path d="M25 35h50v15M25 65h50" stroke-dasharray="7,3,2" stroke-dashoffset="-5"/><path d="M30 50h30" stroke-dasharray="0 0"/></g>)svg",
         R"svg(<symbol id="s" style="overflow:visible"><circle r="20" fill="#036"/></symbol><use href="#s" x="30" y="30"/>)svg"});
}

BOOST_AUTO_TEST_CASE(rules_cascade_and_are_inherited_as_in_librsvg) {
    check_like_librsvg(
        {R"svg(<style>g path{fill:red} g>path{fill:blue} .a.b{fill:green} path+rect{fill:orange} path~circle{fill:purple} [id^="e"]{fill:teal} g:first-child>rect:last-child{fill:gray} rect:hover{fill:red}</style><g><a><path d="M0 0h30v30z"/></a><path d="M35 0h30v30z"/><rect x="70" width="30" height="30"/><circle cx="15" cy="50" r="15"/></g><g><g><rect x="35" y="35" width="30" height="30"/></g></g><circle class="b a" cx="85" cy="50" r="15"/><circle class="a" cx="15" cy="85" r="15"/><circle id="eye" cx="50" cy="85" r="15"/>)svg",
         R"svg(<style><![CDATA[@media (prefers-color-scheme: dark){.z{fill:red} circle{fill:white}} .a{fill:blue!important} #c{fill:red} .d{fill:red} .e{fill:green}]]></style><circle class="a" id="c" style="fill:red" cx="25" cy="50" r="20"/><circle class="e d" fill="red" cx="75" cy="30" r="20"/><circle cx="75" cy="75" r="20"/>)svg",
         R"svg(<g clip-rule="evenodd" fill="white" color="navy"><clipPath id="k"><path d="M5 5h40v40H5zM15 15h20v20H15z"/></clipPath><mask id="m"><circle cx="75" cy="25" r="20"/></mask><pattern id="p" width=".5" height=".5"><circle cx="9" cy="9" r="8" fill="currentColor"/></pattern></g><rect width="50" height="50" clip-path="url(#k)"/><rect x="50" width="50" height="30" mask="url(#m)"/><rect y="55" width="100" height="44" fill="url(#p)"/>)svg",
         R"svg(<circle cx="30" cy="50" r="25" fill="#fc0" style="fill:lab(1 2 3)"/><circle cx="75" cy="50" r="20" fill="url(#none) blue"/>)svg"});
    check_same(
        R"svg(<style>:root{--ink:navy}</style><circle cx="25" cy="25" r="20" style="fill:light-dark(rgb(255, 0, 0), var(--a, #000))"/><circle cx="75" cy="25" r="20" fill="var(--fill-0, #fc0)"/><circle cx="50" cy="75" r="20" fill="var(--ink, red)"/>)svg",
        R"(<circle cx="25" cy="25" r="20" fill="red"/><circle cx="75" cy="25" r="20" fill="#fc0"/><circle cx="50" cy="75" r="20" fill="navy"/>)");
}

BOOST_AUTO_TEST_CASE(clips_masks_and_effects_look_as_librsvg_draws_them) {
    check_like_librsvg(
        {R"svg(<defs><rect id="r" width="60" height="60"/></defs><clipPath id="k"><circle cx="30" cy="30" r="25"/></clipPath><use href="#r" x="30" y="20" clip-path="url(#k)"/>)svg",
         R"svg(<clipPath id="k"><rect width="100" height="60"/></clipPath><g clip-path="url(#k)"><rect x="40" width="20" height="100"/><circle cx="50" cy="50" r="40" fill="#00f" fill-opacity=".4"/><circle cx="30" cy="45" r="5"/></g>)svg",
         R"svg(<mask id="m" maskContentUnits="objectBoundingBox" x=".2" width=".6"><circle cx=".5" cy=".5" r=".5" fill="#888"/><path d="M0 .5h1" stroke="#fff" stroke-width=".1"/></mask><g mask="url(#m)"><rect x="10" y="20" width="80" height="60"/></g>)svg",
         R"svg(<circle cx="50" cy="50" r="40" fill="#e33"/><circle cx="40" cy="40" r="6"/><circle cx="60" cy="55" r="35" fill="#8ee" style="mix-blend-mode:multiply"/><rect x="20" y="60" width="30" height="30" fill="#4c8" style="mix-blend-mode:luminosity"/>)svg",

         R"svg(<image x="5" y="5" width="40" height="55" href="@JPEG@"/><image x="55" y="5" width="40" height="55" preserveAspectRatio="xMinYMid slice" href="@JPEG@"/><image x="30" y="40" width="50" height="50" href="@PNG@"/>)svg"});
}

BOOST_AUTO_TEST_CASE(what_librsvg_lacks_looks_as_the_standard_says) {
    check_same(
        R"svg(<clipPath id="a"><path d="M5 5h30v30H5z"/><path d="M20 20v25h25V20z"/></clipPath><clipPath id="b" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath><clipPath id="c"><path clip-rule="evenodd" d="M5 55h40v40H5zM15 65h20v20H15z"/><circle cx="45" cy="75" r="9"/></clipPath><rect width="50" height="50" clip-path="url(#a)"/><rect x="55" y="10" width="40" height="25" clip-path="url(#b)"/><rect y="50" width="60" height="50" clip-path="url(#c)"/>)svg",
        R"(<path d="M5 5h30v15h10v25H20V35H5zM5 55h40v40H5zM15 65v20h20V65z"/><ellipse cx="75" cy="22.5" rx="20" ry="12.5"/><circle cx="45" cy="75" r="9"/>)");
    check_same(
        R"svg(<filter id="f" x="-.5" y="-.5" width="2" height="2"><feDropShadow dx="6" dy="3" stdDeviation="2" flood-color="#c00"/></filter><filter id="g"><feColorMatrix type="saturate" values=".2"/><feMorphology radius="3"/></filter><g transform="scale(1.2)"><rect x="25" y="5" width="35" height="25" fill="#08f" filter="url(#f)"/></g><rect x="55" y="60" width="35" height="30" fill="#f40" filter="url(#g)"/>)svg",
        R"svg(<filter id="f" x="-.5" y="-.5" width="2" height="2"><feGaussianBlur stdDeviation="2"/><feOffset dx="6" dy="3" result="o"/><feFlood flood-color="#c00"/><feComposite in2="o" operator="in"/><feComposite in="SourceGraphic"/></filter><filter id="g"><feColorMatrix type="saturate" values=".2"/></filter><g transform="scale(1.2)"><rect x="25" y="5" width="35" height="25" fill="#08f" filter="url(#f)"/></g><rect x="58" y="63" width="29" height="24" fill="#f40" filter="url(#g)"/>)svg");
    check_same(R"(<symbol id="s"><circle r="30"/></symbol><use href="#s" x="50" y="50"/>)",
               R"(<path d="M50 50h30a30 30 0 0 1-30 30z"/>)");
    check_same(
        R"svg(<mask id="m" style="mask-type:alpha"><circle cx="50" cy="50" r="45" fill="#333"/></mask><rect width="100" height="100" fill="blue" mask="url(#m)"/>)svg",
        R"(<circle cx="50" cy="50" r="45" fill="blue"/>)");
}

BOOST_AUTO_TEST_CASE(a_filter_that_we_cannot_draw_leaves_the_picture_whole) {
    const std::string disc = R"(<circle cx="50" cy="50" r="40" fill="#fc0"/>)";
    check_same(
        R"svg(<filter id="f"><feTurbulence result="t"/><feDisplacementMap in="SourceGraphic" in2="t"/></filter><g filter="url(#f)">)svg" +
            disc + "</g>",
        disc);
    check_same(
        disc +
            R"svg(<filter id="f"><feOffset in="SourceAlpha"/><feSpecularLighting/></filter><circle cx="50" cy="50" r="40" filter="url(#f)"/>)svg",
        disc);
    check_same(R"svg(<g filter="url(#lost)">)svg" + disc + "</g>", disc);
}

BOOST_AUTO_TEST_CASE(each_programs_export_looks_as_librsvg_draws_it_in_every_format) {
    for (const std::string name :
         {"affinity", "drawio", "figma-bitmaps", "figma-masks", "figma-shadows", "illustrator-blending",
          "illustrator-entities", "illustrator-opacity-masks", "sketch"}) {
        take_export(name);
        draw_with_librsvg();
        build(page_of_svg, "--strict");
        output_of(
            "pdftoppm -l 1 -scale-to 1200 -singlefile m.pdf pdf; "
            "mazepress export m.yaml --pages --format png --dpi 300 -o png; "
            "mazepress export m.yaml --pages --format svg -o svg; "
            "rsvg-convert -w 1200 -h 1200 svg/page-001.svg -o svg.png");
        for (const char* ours : {"pdf.ppm", "png/page-001.png", "svg.png"}) {
            const double unlike = percent_unlike(ours);
            BOOST_TEST_MESSAGE(name << " as " << ours << ": " << unlike << "% unlike");
            BOOST_TEST(unlike < most_percent_unlike, unlike << "% differs in " << name << " as " << ours);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_what_an_effect_touches_becomes_pixels) {
    const auto images = [&](const std::string& content) {
        write("in.svg",
              with_pictures(*this, svg_of(R"(<rect width="100" height="100" fill="teal"/>)" + content)));
        build(page_of_svg, "--strict");
        return output_of("pdfimages -list m.pdf | awk 'NR > 2 {print $3, int($4 / 100), $9}'");
    };
    BOOST_TEST(
        images(
            R"svg(<mask id="m"><circle r="70" fill="#fff"/></mask><path d="M0 9h99" stroke="red" stroke-dasharray="5" mask="url(#m)"/>)svg") ==
        "");
    BOOST_TEST(images(R"(<rect width="10" height="10" opacity=".5"/>)") == "image 1 image\n");
    BOOST_TEST(images(R"(<image width="40" height="30" href="@JPEG@"/>)") == "image 4 jpeg\n");
}

BOOST_AUTO_TEST_CASE(a_printer_gets_effects_without_transparency_or_a_box_round_them) {
    write("sky.svg", svg_of(R"(<rect width="100" height="100" fill="navy"/>)"));
    const auto build_with = [&](const char* fill) {
        write(
            "in.svg",
            svg_of(fmt::format(
                R"(<radialGradient id="g"><stop stop-color="#f00"/><stop offset="1" stop-color="#f80000"/></radialGradient><circle cx="50" cy="50" r="50" fill="{}"/>)",
                fill)));
        build(
            "seed: 1\ntitle: Mazes\ngrid: 9x9\nmazes: 16\npaper: 5x8in\nprinter: ingramspark\nstart_image: "
            "in.svg\n"
            "cover: {picture: in.svg, background: sky.svg, spine: 0.25in}");
    };
    build_with("red");
    output_of("pdftoppm -r 30 -singlefile m-cover.pdf plain");
    build_with("url(#g)");
    output_of("pdftoppm -r 30 -singlefile m-cover.pdf shaded");
    BOOST_TEST(pixels_unlike("shaded.ppm", "plain.ppm", 25) < 300);
    BOOST_TEST(output_of("pdfimages -list -l 1 m.pdf | awk 'NR > 2 {print $3, $6, ($13 >= 300)}'") ==
               "image gray 1\n");
    for (const char* pdf : {"m.pdf", "m-cover.pdf"})
        BOOST_TEST(count_lines(fmt::format("qpdf --qdf {} -", pdf), "'/SMask|/ca |/BM |DeviceRGB'") == 0,
                   pdf);
}

BOOST_AUTO_TEST_CASE(a_printer_is_warned_of_a_coarse_bitmap_in_an_svg) {
    const std::string book = "seed: 1\ngrid: 9x9\nmazes: 16\nprinter: lulu\nstart_image: in.svg";
    const auto write_with_side = [&](int side) {
        write(
            "in.svg",
            with_pictures(
                *this,
                svg_of(fmt::format(
                    R"(<circle cx="50" cy="50" r="50" fill="gray"/><image width="{0}" height="{0}" href="@PNG@"/>)",
                    side))));
    };
    write_with_side(100);
    BOOST_TEST(has(refusal(book, "--strict"), "dpi, and under 300 dpi looks blurred"));
    write_with_side(50);
    build(book, "--strict");
    write("front.svg", with_pictures(*this, svg_of(R"(<image width="100" height="100" href="@JPEG@"/>)")));
    BOOST_TEST(has(refusal(book + "\ntitle: Mazes\ncover: {background: front.svg}", "--strict"),
                   "dpi on the cover"));
}

BOOST_AUTO_TEST_CASE(text_in_a_font_that_is_not_installed_is_set_in_another) {
    write("in.svg", svg_of(R"(<text y="50" font-family="'No Such Face', Nothing">Go</text>)"));
    write("m.yaml", "seed: 1\nstart_image: in.svg");
    const Outcome built = run("mazepress build m.yaml --strict");
    BOOST_TEST(built.status == 0);
    BOOST_TEST(has(built.err,
                   "note: the picture 'in.svg' asks for the font 'No Such Face', which is not installed"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
