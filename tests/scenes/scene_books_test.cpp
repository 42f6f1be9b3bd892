#include <algorithm>
#include <set>

#include "compiler/cli/posix/host.hpp"
#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/document/painter.hpp"
#include "compiler/model/story/naming.hpp"
#include "compiler/pipeline/4_layout/scene/scene_panel.hpp"
#include "compiler/pipeline/4_layout/scene/stature.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "compiler/readers/illustration/library_art.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/printed_scene.hpp"

namespace mazepress::testing {
namespace {

std::size_t kinds_in(const Json& values) {
    return std::set<Json>(values.begin(), values.end()).size();
}

/// The paths that a drawing fills. Every size of a library picture shares them.
struct FilledPaths : Surveyor {
    explicit FilledPaths(const Drawing& drawing) { paint(drawing, *this); }
    void fill(const Fill& fill) override { paths.insert(fill.area.path.get()); }

    std::set<const Path*> paths;
};

/// Each maze's seed, size, scene and cast.
Json essence_of(const Json& report) {
    Json mazes = Json::array();
    for (const Json& maze : report["mazes"])
        mazes.push_back({maze["seed"], maze["columns"], maze["route"], maze["scene"], maze["start_image"],
                         maze["finish_image"]});
    return mazes;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(scene_books_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_theme_has_80_different_pages) {
    output_of("cp -r \"$SOURCE\"/samples/{themes,pictures} .");
    Names themes = built_in_names(Shelf::themes);
    themes.insert(themes.end(), {"none", "themes/woods.yaml", "[pirates, sea]"});
    for (const std::string_view theme : themes) {
        BOOST_TEST_CONTEXT(theme) {
            const Json report = check(
                fmt::format(
                    "version: 2\nseed: book\ntheme: {}\nscene: yes\nmazes: 80\ngrid: 9x9\nanswers: none",
                    theme),
                "--strict");
            BOOST_TEST(kinds_in(each(report, "title")) == 80U);
            BOOST_TEST(kinds_in(each(report, "start_image")) >= 8U);
            BOOST_TEST(kinds_in(each(report, "scene")) >= 6U);
            for (const char* field : {"scene", "start_image"}) {
                const Json values = each(report, field);
                BOOST_TEST((std::adjacent_find(values.begin(), values.end()) == values.end()),
                           "neighbours share a " << field);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_books_mazes_have_half_of_the_page_and_little_paper_is_bare) {
    const Json report = build(
        "version: 2\ntemplate: book\nseed: dino\ntheme: dinosaurs\nscene: yes\npaper: 8.5x11in\ndifficulty: "
        "2 to 5\nmazes: 27\nanswers: none",
        "--strict");
    std::vector<double> shares;
    for (const Json& box : each(report, "box_mm"))
        shares.push_back(box_of(box).width() * box_of(box).height() / (215.9 * 279.4));
    std::ranges::sort(shares);
    BOOST_TEST(shares[shares.size() / 2] >= 0.5);
    const Box inside_margins{19, 15, 197, 264};
    for (const Raster& page : render_all(*this, 50)) BOOST_TEST(bare_share(page, inside_margins, 20) <= 0.15);
    build("version: 2\nseed: dino\ntheme: dinosaurs\nanswers: none");
    BOOST_TEST(bare_share(render(*this, 1, 50), inside_margins, 20) > 0.3);
}

BOOST_AUTO_TEST_CASE(in_every_language_a_page_names_what_it_shows_and_no_title_comes_twice) {
    const Host host(2);
    const std::string path = path_to("m.yaml");
    for (const std::string_view language : built_in_names(Shelf::languages)) {
        write(
            "m.yaml",
            fmt::format("version: 2\nseed: words\nlanguage: {}\ntheme: dinosaurs\nscene: yes\nanswers: none\n"
                        "sheets: [{{mazes: 20, grid: 4x4}}, {{mazes: 60, grid: 10x10}}]",
                        language));
        const Compilation compiled({path}, host.platform());
        BOOST_TEST_REQUIRE(!compiled.diagnostics.has_errors());
        std::set<std::string> titles;
        std::array<int, 2> extras_named{};
        for (const CarvedMaze& maze : compiled.mazes) {
            const SceneText text = scene_text(compiled.manifest.pack, maze);
            BOOST_TEST(titles.insert(*text.title).second, *text.title);
            BOOST_TEST(lacks(*text.title + *text.lines, "{"));
            const FilledPaths on_page(compiled.layout.pack().pages.at(maze.plan.place).drawing);
            const auto& [hero, goal, hazard, spot, is_many] = maze.plan.tale->parts;
            for (const Setting<PictureName>* part : {hero, goal, hazard, spot}) {
                const Noun noun = noun_for(**part, Billing::thing, language);
                const std::string said = fold_case(
                    part == hero || part == goal ? *text.lines
                                                 : text.lines->substr(maze.plan.cast.sentence->value.size()));
                // A hero who has a name goes without an article.
                const bool is_named = has_part(said, fold_case(part == hero ? noun.name : noun.subject)) ||
                                      has_part(said, fold_case(noun.subject)) ||
                                      has_part(said, fold_case(noun.object));
                const auto is_drawn = [&](std::size_t pose) {
                    const FilledPaths own(
                        *inked_art_of(*(*part)->from_library, Inking::black_only, 20, pose).drawing);
                    return on_page.paths.contains(*own.paths.begin());
                };
                if (part == hero || part == goal)
                    BOOST_TEST(is_named, noun.name << " is not in " << *text.lines);
                if (part != hero && part != goal) ++extras_named.at(is_named ? 1 : 0);
                BOOST_TEST((!is_named || is_drawn(0) || is_drawn(1) || is_drawn(2)),
                           noun.name << " is not drawn");
            }
        }
        BOOST_TEST(extras_named[0] > 60);
        BOOST_TEST(extras_named[1] > 30);
    }
}

BOOST_AUTO_TEST_CASE(every_drawing_has_a_noun_and_every_scene_and_theme_has_words_in_every_language) {
    for (const std::string_view language : built_in_names(Shelf::languages)) {
        for (const LibraryPicture& picture : library_pictures())
            BOOST_TEST((!picture.drawn || find_noun(language, picture.name)),
                       picture.name << " in " << language);
        const std::string_view tales = find_built_in(Shelf::tales, language)->text;
        for (const Shelf shelf : {Shelf::scenes, Shelf::themes}) {
            for (const std::string_view name : built_in_names(shelf))
                BOOST_TEST((is_a_theme_for_adults(name) || has_part(tales, fmt::format("\n  {}:", name))),
                           name << " in " << language);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_picture_has_a_stature_and_a_snail_is_never_as_large_as_a_volcano) {
    for (const LibraryPicture& picture : library_pictures())
        BOOST_TEST(stature_of({.from_library = &picture}).most > 10, picture.name);
    BOOST_TEST(stature_of({.from_library = picture_called("snail")}).most <
               stature_of({.from_library = picture_called("volcano")}).least);
}

BOOST_AUTO_TEST_CASE(built_in_scenes_use_only_our_drawings_so_their_books_print_no_licence) {
    const Host host(1);
    const std::string path = path_to("m.yaml");
    Names themes = built_in_names(Shelf::themes);
    themes.emplace_back("none");
    for (const std::string_view theme : themes) {
        write("m.yaml", fmt::format("version: 2\nseed: 1\ngrid: 4x4\nscene: yes\ntheme: {}", theme));
        const Compilation compiled({path}, host.platform());
        for (const auto& scene : compiled.manifest.sheets.front().scenes->all) {
            for (const TroupePart& part : troupe_parts) {
                for (const Setting<PictureName>& picture : scene->troupe.*part.pictures)
                    BOOST_TEST(picture->from_library->drawn.has_value(),
                               picture->from_library->name << " in " << theme);
            }
        }
    }
    const std::string book =
        "version: 2\nseed: 1\ntitle: T\nauthor: A\nfront_matter: [copyright]\ncolour: yes\nscene: "
        "burrow\ncover: yes\n";
    build(book);
    BOOST_TEST(lacks(page_text(1), "Permission"));
    build(book + "start_image: llama");
    BOOST_TEST(has(page_text(1), "Permission is hereby granted"));
}

BOOST_AUTO_TEST_CASE(levels_are_met_and_a_class_shares_its_tales_but_not_its_mazes) {
    const Json ramp = check("version: 2\nseed: 1\nscene: yes\nmazes: 28\ndifficulty: 2 to 6.5", "--strict");
    for (std::size_t index = 0; index < 28; ++index)
        BOOST_TEST(std::abs(ramp["mazes"][index]["difficulty"].get<double>() -
                            (2 + 4.5 * static_cast<double>(index) / 27)) <= 0.25);
    write("class.csv", "Name,Age\nAda,8\nBen,4\n");
    const Json mazes =
        check("version: 2\nseed: 1\ntheme: farm\nscene: yes\nmazes: 2\nroster: class.csv")["mazes"];
    for (const char* field : {"title", "scene", "start_image"})
        BOOST_TEST((mazes[0][field] == mazes[2][field] && mazes[0][field] != mazes[1][field]));
    BOOST_TEST((mazes[0]["corridor_mm"] < 15 && mazes[2]["corridor_mm"] >= 20));
}

BOOST_AUTO_TEST_CASE(a_lock_keeps_each_scene_and_its_cast_on_other_paper_and_after_a_new_chapter) {
    const std::string top = "version: 2\nseed: 1\ntheme: pirates\nscene: yes\nsheets:\n";
    const std::string chapters =
        "- {chapter: One, mazes: 5, difficulty: 3}\n- {chapter: Two, mazes: 3, scene: [town, garden], "
        "puzzle: keys}\n";
    const Json approved = essence_of(check(top + chapters));
    output_of("mazepress lock m.yaml");
    Json later = essence_of(
        check("paper: a5\ncolour: yes\n" + top + "- {chapter: New, mazes: 3, age: 6}\n" + chapters));
    later.erase(later.begin(), later.begin() + 3);
    BOOST_TEST(later == approved);
    BOOST_TEST(has(refusal(top + chapters, "--set scene=no"), "scene"));
}

BOOST_AUTO_TEST_CASE(what_is_collected_on_the_way_is_never_the_goal) {
    const std::string eggs = "version: 2\nseed: 1\ntheme: easter\nscene: yes\nmazes: 16\nanswers: none\n";
    BOOST_TEST(has(each(check(eggs), "finish_image").dump(), "easter-egg"));
    BOOST_TEST(lacks(each(check(eggs + "puzzle: checkpoints"), "finish_image").dump(), "easter-egg"));
}

BOOST_AUTO_TEST_CASE(how_to_play_collects_what_the_book_does) {
    const std::string book =
        "version: 2\nseed: 1\npuzzle: checkpoints\nage: 6\nfront_matter: [instructions]\n";
    build(book + "theme: pirates\nscene: yes");
    BOOST_TEST(has(page_text(1), "Collect all the coins"));
    build(book);
    BOOST_TEST(has(page_text(1), "Collect all the stars"));
}

BOOST_AUTO_TEST_CASE(the_stamp_gives_what_makes_the_maze_again) {
    const Json maze = build("version: 2\nseed: 1\ntheme: halloween\nscene: town\ndifficulty: 4")["mazes"][0];
    BOOST_TEST(has(page_text(1), "scene town"));
    const Json again = check(fmt::format("version: 2\nseed: {}\ngrid: {}x{}\nentrance: corners\nscene: town",
                                         maze["seed"].dump(), maze["columns"].dump(), maze["rows"].dump()),
                             "--strict")["mazes"][0];
    for (const char* field : {"cells", "route", "dead_ends", "difficulty"})
        BOOST_TEST(again[field] == maze[field]);
}

BOOST_AUTO_TEST_CASE(the_sheets_own_words_and_pictures_come_before_the_scenes) {
    const Json maze =
        build("version: 2\nseed: 1\nscene: reef\nstart_image: cat\nfinish_image: kite")["mazes"][0];
    BOOST_TEST((maze["start_image"] == "cat" && has(page_text(1), "cat") && has(page_text(1), "the kite")));
    build("version: 2\nseed: 1\nscene: reef\ntitle: Mine\ninstructions: Go on.\nlabels: no");
    BOOST_TEST((has(page_text(1), "Mine") && has(page_text(1), "Go on.") && lacks(page_text(1), " the ") &&
                lacks(page_text(1), "START")));
}

BOOST_AUTO_TEST_CASE(a_scene_can_be_written_from_nothing_or_be_like_another) {
    write("bare.yaml", "titles: [Nowhere]");
    write("own.yaml",
          "like: garden\nland: {relief: flat, rooms: 0, landmarks: 0}\nheroes: robot\nground: {colour: "
          "'#123456'}");
    const Json report = build(
        "version: 2\nseed: 1\nscene: [bare.yaml, own.yaml]\nmazes: 2\ngrid: 10x10\ncolour: yes\nanswers: "
        "none",
        "--strict");
    BOOST_TEST(equals(each(report, "scene"), R"(["bare.yaml","own.yaml"])"));
    BOOST_TEST((report["mazes"][0]["title"] == "Nowhere" && report["mazes"][1]["start_image"] == "robot"));
    // Only the bay is left out.
    BOOST_TEST(report["mazes"][1]["cells"] >= 91);
    BOOST_TEST(has(page_text(1), "find the way through the maze?"));
    write("slip.yaml", "titles: ['{name} flies home']");
    BOOST_TEST(has(refusal("scene: slip.yaml"), "nothing can fill in {name}"));
    write("thief.yaml", "heroes: /etc/hostname");
    BOOST_TEST(has(refusal("scene: thief.yaml"), "may read only files in its own folder"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
