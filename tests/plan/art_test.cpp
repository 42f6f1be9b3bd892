#include <set>

#include "tests/support/raster.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr std::string_view art_pack = "version: 2\nseed: art\n";

std::string art(std::string_view settings) {
    return std::string(art_pack).append(settings);
}

/// A face in three colours, with one eye at a third of its width and one at two thirds.
constexpr std::string_view face_svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">
<circle cx="45" cy="45" r="45" fill="#f2b134"/><path d="M20 55h50a25 22 0 0 1-50 0z" fill="#d9534f"/>
<circle cx="30" cy="30" r="3"/><circle cx="60" cy="30" r="3"/></svg>)";

/// What tells one maze from another in a report.
Json makings(const Json& report) {
    Json all;
    for (const char* field : {"seed", "columns", "rows", "artwork", "texture", "background", "variant",
                              "cells", "dead_ends", "route", "difficulty"})
        all[field] = each(report, field);
    return all;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(art_tests, Scratch)

BOOST_AUTO_TEST_CASE(an_artwork_is_titled_in_the_packs_language_and_reported) {
    const Json report = check(art("language: de\nartwork: [fox, tiger-portrait]\nmazes: 2\ntexture: waves"));
    BOOST_TEST(equals(each(report, "title"), R"(["Fuchs", "Tiger"])"));
    BOOST_TEST(equals(each(report, "artwork"), R"(["fox", "tiger-portrait"])"));
    BOOST_TEST(equals(each(report, "texture"), R"(["waves", "waves"])"));
    BOOST_TEST(report["mazes"][0]["passages"] == report["mazes"][0]["cells"].get<int>() - 1);
}

BOOST_AUTO_TEST_CASE(eyes_stay_as_drawing_from_an_svg_a_png_or_a_jpeg) {
    write("face.svg", face_svg);
    output_of(
        "rsvg-convert -w 600 face.svg > face.png; rsvg-convert -w 300 -b white face.svg > white.png\n"
        "convert white.png -bordercolor white -border 20 -quality 60 face.jpg");
    const Json report =
        build(art("artwork: [face.svg, face.png, face.jpg]\nmazes: 3\nbackground: no"), "--strict");
    for (const Json& maze : report["mazes"]) {
        const Raster page = render(*this, maze["page"], 100);
        const Box box = box_of(maze["box_mm"]);
        for (const double across : {1.0 / 3, 2.0 / 3}) {
            const Point eye = box.top_left() + Point{across * box.width(), box.height() / 3};
            for (const Point off : {Point{0, 0}, {3, 0}, {-3, 0}, {0, 3}, {0, -3}})
                BOOST_TEST(page.darkest(eye + off) < 30, maze["artwork"] << " has lost an eye");
        }
        BOOST_TEST(maze["cells"] > 500);
    }
}

BOOST_AUTO_TEST_CASE(a_drawings_outlines_become_walls_that_passages_cross) {
    output_of(
        "convert -size 600x600 xc:white -stroke black -strokewidth 16 -fill gold -draw 'rectangle 20,20 "
        "300,580' "
        "-fill skyblue -draw 'rectangle 300,20 580,580' halves.png");
    const Json maze = check(art("artwork: halves.png\nbackground: no"))["mazes"][0];
    BOOST_TEST(maze["cells"].get<int>() > 0.6 * std::pow(maze["columns"].get<int>(), 2));
}

BOOST_AUTO_TEST_CASE(a_line_drawing_makes_the_same_maze_on_a_clear_ground_as_on_white) {
    output_of(
        "convert -size 720x720 xc:none +antialias -fill none -stroke black -strokewidth 6 "
        "-draw 'circle 360,360 360,20 line 20,360 700,360' clear.png\n"
        "convert clear.png -background white -flatten white.png");
    const Json report = check(art("sheets: [{artwork: clear.png, seed: 1}, {artwork: white.png, seed: 1}]"));
    BOOST_TEST(report["mazes"][0]["route_mm"] == report["mazes"][1]["route_mm"]);
}

BOOST_AUTO_TEST_CASE(a_grainy_picture_is_reduced_whatever_its_size) {
    for (const char* size : {"720x539", "539x720"}) {
        output_of(fmt::format(
            "convert -seed 1 -size {} xc:skyblue -fill firebrick -draw 'circle 270,270 270,90' "
            "-fill gold -draw 'rectangle 0,400 720,720' -attenuate 1.5 +noise Gaussian grainy.png",
            size));
        BOOST_TEST(check(art("artwork: grainy.png"))["mazes"][0]["cells"] > 400, size);
    }
}

BOOST_AUTO_TEST_CASE(a_picture_that_would_make_a_poor_maze_is_refused_with_the_reason) {
    output_of(
        "convert -size 300x300 xc:red flat.png; convert -seed 1 -size 600x600 xc: +noise Random noise.png\n"
        "convert -size 600x600 xc:white -stroke black -strokewidth 3 -draw 'line 20,20 580,580' thin.png\n"
        "convert -size 300x300 xc:none -draw 'circle 150,150 150,20' disc.png");
    BOOST_TEST(has(refusal(art("artwork: flat.png")), "'flat.png' is one flat colour"));
    BOOST_TEST(has(refusal(art("artwork: noise.png")), "'noise.png' is too busy"));
    BOOST_TEST(has(refusal(art("artwork: thin.png")), "'thin.png' is too thin"));
    BOOST_TEST(has(refusal(art("artwork: disc.png"), "--strict"), "will have no face or details"));
}

BOOST_AUTO_TEST_CASE(a_thin_picture_from_the_library_gets_a_note) {
    write("m.yaml", art("artwork: [wavy-dash, fox]\nmazes: 2"));
    const std::string said = said_by("mazepress check m.yaml --strict");
    BOOST_TEST(has(said, "note: the picture 'wavy-dash'"));
    BOOST_TEST(lacks(said, "picture 'fox'"));
}

BOOST_AUTO_TEST_CASE(a_key_that_a_flow_passes_over_gets_a_note) {
    const auto notes = [&](std::string_view settings) { return check(art(settings))["diagnostics"].size(); };
    BOOST_TEST(notes("artwork: fox\nshape: hex\noutline: heart\nstyle: roads\nedge: cells") == 4U);
    BOOST_TEST(notes("texture: rays\nweave: some\nbackground: no") == 2U);
    BOOST_TEST(notes("theme: animals\nbackground: rays\nvariant: 3") == 2U);
    BOOST_TEST(notes("theme: wildlife\nbackground: rays\nvariant: 3") == 0U);
    BOOST_TEST(notes("theme: wildlife\nshape: hex") == 1U);
    BOOST_TEST(notes("texture: [rays, none]\nshape: hex\noutline: heart\nmazes: 2") == 0U);
}

BOOST_AUTO_TEST_CASE(a_flow_is_designed_in_version_1_too_unless_it_names_an_algorithm) {
    const Json report = check("seed: 1\nsheets: [{texture: waves}, {texture: waves, algorithm: prim}, {}]");
    BOOST_TEST(equals(each(report, "algorithm"), R"(["designer", "prim", "backtracker"])"));
}

BOOST_AUTO_TEST_CASE(a_ramp_rises_through_textures_and_artworks) {
    const Json report =
        check(art("difficulty: 3 to 7.5\nmazes: 10\nartwork: [none, owl, colosseum]\n"
                  "texture: [rays, contours, penrose, mixed]"));
    for (std::size_t at = 0; at < 10; ++at)
        BOOST_TEST(std::abs(report["mazes"][at]["difficulty"].get<double>() - (3 + 0.5 * double(at))) <=
                   0.25);
}

BOOST_AUTO_TEST_CASE(the_stamp_makes_a_themes_maze_again) {
    const Json report = check(art("theme: [wildlife, abstract]\nmazes: 3\ndifficulty: 5"));
    for (const Json& maze : report["mazes"]) {
        Json settings{{"version", 2}};
        for (const char* key :
             {"seed", "columns", "rows", "entrance", "artwork", "texture", "background", "variant"}) {
            if (maze.contains(key)) settings[key] = maze[key];
        }
        const Json again = check(settings.dump())["mazes"][0];
        for (const char* field : {"cells", "dead_ends", "route", "difficulty"})
            BOOST_TEST(again[field] == maze[field]);
    }
}

BOOST_AUTO_TEST_CASE(a_lock_keeps_art_mazes_on_other_paper_and_refuses_another_picture) {
    write("face.svg", face_svg);
    const std::string sheets =
        "difficulty: 5\nsheets:\n- {theme: architecture, mazes: 2}\n- {texture: wind}\n- {artwork: "
        "face.svg}\n"
        "- {artwork: giraffe, scene: beach}\n";
    const Json approved = makings(check(art(sheets)));
    write("m.yaml", art(sheets));
    output_of("mazepress lock m.yaml");
    BOOST_TEST(makings(build(art("paper: a4\n" + sheets))) == approved);

    output_of("rm m.pdf; sed -i 's/r=\"45\"/r=\"40\"/' face.svg");
    BOOST_TEST(has(refusal(art(sheets)), "face.svg"));
    write("face.svg", face_svg);
    BOOST_TEST(has(refusal(art("variant: 5\n" + sheets)), "variant"));
    BOOST_TEST(has(refusal(art("background: scales\n" + sheets)), "'background: scales'"));
}

BOOST_AUTO_TEST_CASE(a_key_shows_the_route_that_the_report_gives) {
    const Json maze = build(art("artwork: tiger-portrait\ncolour: yes\ndifficulty: 6"))["mazes"][0];
    const Raster key = render(*this, maze["answer_page"]);
    const Raster puzzle = render(*this, maze["page"]);
    const Box from = box_of(maze["box_mm"]);
    const Box to = box_of(maze["answer_box_mm"]);
    const Json& route = maze["route_mm"];
    int inked_on_the_puzzle = 0;
    for (const Json& point : route) {
        const Point at{point[0], point[1]};
        BOOST_TEST(key.darkest(to.top_left() + (at - from.top_left()) * (to.width() / from.width()), 0.3) <
                   130);
        inked_on_the_puzzle += puzzle.darkest(at) < 130 ? 1 : 0;
    }
    BOOST_TEST(route.size() > 200U);
    BOOST_TEST(inked_on_the_puzzle <= 4);  // Only under the two markers.
}

BOOST_AUTO_TEST_CASE(an_exported_artwork_looks_the_same_as_svg_and_as_png) {
    write("m.yaml", art("artwork: owl\ntexture: scales\ncolour: yes\nwall: 0.8\ncell: 8\nlabels: no"));
    output_of(
        "mazepress export m.yaml --format svg -o svg; mazepress export m.yaml --format png -o png\n"
        "convert png/maze-001.png -background white -flatten -resize 400x500! one.png\n"
        "rsvg-convert -b white -w 1600 svg/maze-001.svg | convert - -resize 400x500! other.png");
    BOOST_TEST(pixels_unlike("one.png", "other.png", 30) < 200);
}

BOOST_AUTO_TEST_CASE(each_theme_for_adults_has_a_hundred_different_pages_with_their_own_titles) {
    for (const char* theme : {"wildlife", "architecture", "abstract"}) {
        const std::size_t count = SANITIZED ? 4 : 100;
        const Json report = check(art(fmt::format("theme: {}\nmazes: {}\ndifficulty: 5.5", theme, count)));
        std::set<Json> titles;
        std::set<Json> pages;
        for (const Json& maze : report["mazes"]) {
            titles.insert(maze["title"]);
            pages.insert(Json::array({maze.value("artwork", ""), maze.at("texture"),
                                      maze.value("background", ""), maze.value("outline", "")}));
            BOOST_TEST(lacks(maze["title"].get<std::string>(), "Maze"));
        }
        BOOST_TEST(titles.size() == count);
        BOOST_TEST(pages.size() == count);
    }
}

BOOST_AUTO_TEST_CASE(a_theme_keeps_its_art_at_any_age_and_level) {
    const Json report =
        check(art("theme: [wildlife, abstract]\nmazes: 4\nsheets: [{age: 4}, {age: 6}, {age: 12}, "
                  "{difficulty: 2}, {difficulty: expert}, {cell: 3, min_cell: 2}]"),
              "--strict");
    for (const Json& maze : report["mazes"]) BOOST_TEST(maze.contains("texture"), maze["number"]);
}

BOOST_AUTO_TEST_CASE(a_scenes_artwork_stands_alone_unless_it_is_too_slight_for_the_level) {
    const Json report =
        check(art("artwork: whale\nscene: beach\nsheets: [{}, {age: 7}, {age: 7, background: no}]"));
    BOOST_TEST(equals(each(report, "background"), R"(["no", "contours", "no"])"));
}

BOOST_AUTO_TEST_CASE(an_emoji_as_an_artwork_carries_its_licences_notice) {
    for (const auto& [settings, is_borrowed] : {std::pair("artwork: melon", true),
                                                {"artwork: melon\nscene: beach", true},
                                                {"artwork: fox", false}}) {
        build(art(settings));
        BOOST_TEST((count_lines("qpdf --json m.pdf; pdfinfo -meta m.pdf", "'Permission is hereby granted'") >
                    0) == is_borrowed,
                   settings);
    }
}

BOOST_AUTO_TEST_CASE(the_cover_of_a_book_of_artworks_shows_one_in_colour) {
    build(art("template: book\nprinter: kdp\ntitle: Foxes\nartwork: fox\nmazes: 20\ncell: 9\ncover: yes"));
    output_of(
        "pdftoppm -r 30 -png -singlefile m-cover.pdf | convert - -gravity east -crop 45%x+0+0 front.png");
    const std::string fur = output_of(
        "convert front.png -fuzz 6% -fill black +opaque '#ffba8b' -fill white -opaque '#ffba8b' "
        "-format '%[fx:mean]' info:");
    BOOST_TEST(std::stod(fur) > 0.02);
}

BOOST_AUTO_TEST_CASE(each_pupil_gets_another_maze_through_the_same_picture) {
    const Json report = check(art("artwork: owl\nage: 8\nroster: [Ant, Bee, Cod, Doe]"));
    std::set<Json> routes;
    for (const Json& maze : report["mazes"]) routes.insert(maze["route_mm"]);
    BOOST_TEST(routes.size() == 4U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
