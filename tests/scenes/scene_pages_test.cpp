#include <fmt/ranges.h>

#include <set>

#include "compiler/cli/posix/host.hpp"
#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/printed_scene.hpp"

namespace mazepress::testing {
namespace {

/// A pencil shows on any shade that is this pale.
constexpr int pale_enough = 180;

/// A page for each built-in scene, and no answers.
std::string every_scene(std::string_view keys) {
    const Names names = built_in_names(Shelf::scenes);
    return fmt::format("version: 2\nseed: scenes\nanswers: none\nscene: [{}]\nmazes: {}\n{}",
                       fmt::join(names, ", "), names.size(), keys);
}

const Raster& page_of(const Json& maze, const std::vector<Raster>& pages) {
    return pages.at(maze.at("page").get<std::size_t>() - 1);
}

void expect_a_clear_route(const Json& maze, const Raster& page) {
    const int darkest = darkest_along(page, route_of(maze), 0.36 * maze.at("corridor_mm").get<double>(), 2);
    BOOST_TEST(darkest >= pale_enough, maze["scene"] << " has ink of shade " << darkest
                                                     << " on the route of maze " << maze["number"]);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(scene_pages_tests, Scratch)

BOOST_AUTO_TEST_CASE(in_every_scene_a_pencil_finds_the_route_and_every_cell_but_no_short_cut) {
    BOOST_TEST(built_in_names(Shelf::scenes).size() >= 12U);
    for (const char* keys : {"colour: yes\ndifficulty: 3", "difficulty: 4.5"}) {
        const Json report = build(every_scene(keys), "--strict");
        const std::vector<Raster> pages = render_all(*this, 110);
        for (const Json& maze : report["mazes"]) {
            BOOST_TEST_CONTEXT(maze["scene"] << " with " << keys) {
                expect_a_clear_route(maze, page_of(maze, pages));
                const Exploration found = explore(page_of(maze, pages), maze);
                BOOST_TEST(found.reaches_finish);
                BOOST_TEST(found.farthest_from_route < 0.9 * maze["cell_mm"].get<double>());
                // Pictures fill a few dead ends, and a crossing that leads nowhere is not drawn.
                constexpr int most_hidden = 7;
                BOOST_TEST(found.cells_reached >= maze["cells"].get<int>() - most_hidden);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_pencil_notices_a_line_across_a_corridor_and_a_hole_in_a_wall) {
    const Json maze = build("version: 2\nseed: 1\nscene: castle\nanswers: none")["mazes"][0];
    const Point middle = route_of(maze)[route_of(maze).size() / 2];
    const Box box = box_of(maze["box_mm"]);
    const auto spoilt = [&](const char* colour, const Box& blot) {
        return Raster(
            output_of(fmt::format(
                "pdftoppm -gray -r 127 m.pdf | convert - -fill {} -draw 'rectangle {},{} {},{}' pgm:-",
                colour, 5 * blot.left, 5 * blot.top, 5 * blot.right, 5 * blot.bottom)),
            127);
    };
    const Raster blocked = spoilt("black", Box::around(middle, {16, 16}));
    BOOST_TEST(darkest_along(blocked, route_of(maze), 1) < pale_enough);
    BOOST_TEST(!explore(blocked, maze).reaches_finish);
    BOOST_TEST(explore(spoilt("white", box.grown(-25)), maze).farthest_from_route >
               maze["cell_mm"].get<double>());
}

BOOST_AUTO_TEST_CASE(a_four_year_olds_corridor_is_20_mm_wide_in_every_scene) {
    for (const char* keys :
         {"age: 4\ncolour: yes", "age: 4\npaper: a4\ntemplate: book\nprinter: lulu\nblank_backs: yes"}) {
        const Json report = build(every_scene(keys), "--strict");
        const std::vector<Raster> pages = render_all(*this, 72);
        for (const Json& maze : report["mazes"]) {
            BOOST_TEST(maze["corridor_mm"] >= 20, maze["scene"] << " has " << maze["corridor_mm"]);
            // Half a millimetre is allowed for the pixels.
            BOOST_TEST(darkest_along(page_of(maze, pages), route_of(maze), 9.5, 6) >= pale_enough,
                       maze["scene"] << " with " << keys);
        }
    }
}

BOOST_AUTO_TEST_CASE(scenes_keep_their_route_clear_on_any_paper_either_way_up_and_sharing_a_page) {
    for (const char* keys :
         {"paper: a5", "paper: a3\ndifficulty: 6", "orientation: landscape", "mazes_per_page: 2",
          "paper: 6x9in\ntemplate: book", "mazes_per_page: 4\npaper: a4",
          "mazes_per_page: 2\norientation: landscape", "template: large-print", "language: ar"}) {
        BOOST_TEST_CONTEXT(keys) {
            const Json report = build(fmt::format("version: 2\nseed: paper\nscene: [town, garden, island, "
                                                  "cave]\nmazes: 4\ncolour: yes\nanswers: none\n{}",
                                                  keys),
                                      "--strict");
            const std::vector<Raster> pages = render_all(*this, 90);
            for (const Json& maze : report["mazes"]) expect_a_clear_route(maze, page_of(maze, pages));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_scene_ends_inside_the_margins_unless_it_bleeds_and_the_name_line_stays_on_white) {
    const std::string manifest =
        "version: 2\nseed: 1\nscene: burrow\ncolour: yes\nanswers: none\nmargin: 15mm\n";
    const Json framed = build(manifest)["mazes"][0];
    const Raster page = render(*this, 1, 60);
    BOOST_TEST((Box{0, 0, page.size().width, page.size().height}.grown(-14.5).contains(page.ink().value())));

    const Json bled = build(manifest + "bleed: yes")["mazes"][0];
    BOOST_TEST((bled["seed"] == framed["seed"] && bled["route"] == framed["route"] &&
                bled["columns"] == framed["columns"]));
    const Raster whole = render(*this, 1, 60);
    for (const Point edge :
         {Point{0.5, 150}, Point{whole.size().width - 0.5, 150}, Point{100, whole.size().height - 0.5}})
        BOOST_TEST(whole.darkest(edge) < 200);
    const std::vector<Word> words = words_by_page(*this).front();
    const Box name = std::ranges::find(words, "Name", &Word::text)->box;
    BOOST_TEST(!whole.ink({0, 0, name.left - 1, name.bottom}));
    build(manifest + "bleed: yes\nname_line: no");
    BOOST_TEST(render(*this, 1, 60).darkest({100, 0.5}) < 250);
}

BOOST_AUTO_TEST_CASE(each_puzzle_is_dressed_for_a_scene_of_walls_and_one_of_passages) {
    for (const char* keys : {"puzzle: checkpoints", "puzzle: keys", "puzzle: one-way", "puzzle: which-way",
                             "puzzle: path\ndifficulty: 1", "trail: {words: [carrot]}", "shape: hex",
                             "shape: circle", "outline: heart", "braid: 50%", "algorithm: eller"}) {
        BOOST_TEST_CONTEXT(keys) {
            const Json report = build(fmt::format("version: 2\nseed: kinds\ntheme: pirates\nscene: [castle, "
                                                  "jungle]\nmazes: 2\ncolour: yes\n{}",
                                                  keys),
                                      "--strict");
            BOOST_TEST(equals(each(report, "scene"), R"(["castle","jungle"])"));
            const bool has_marks =
                std::string_view(keys).starts_with("trail") ||
                std::set<std::string_view>{"puzzle: checkpoints", "puzzle: keys", "puzzle: one-way"}.contains(
                    keys);
            for (const Json& maze : report["mazes"]) {
                const Raster page = render(*this, maze["page"], 80);
                // Marks and tokens lie on the route, as they must.
                BOOST_TEST((darkest_along(page, route_of(maze), 0.15 * maze["corridor_mm"].get<double>(), 4) <
                            pale_enough) == has_marks);
            }
        }
    }
    build(
        "version: 2\nseed: 1\nscene: farm\nsheets: [{quiz: {times: [3]}}, {stones: {multiples_of: 3}}, "
        "{reveal: fish}]",
        "--strict");
    BOOST_TEST(has(page_text(1), "3 ×"));
}

BOOST_AUTO_TEST_CASE(a_wall_stays_thick_beside_a_checkpoint_a_key_or_a_door) {
    const Json report = build(
        "version: 2\nseed: walls\nscene: cave\ncolour: yes\npuzzle: [checkpoints, keys]\nmazes: 6\nanswers: "
        "none");
    const std::vector<Raster> pages = render_all(*this, 100);
    const Host host(1);
    const Compilation compiled({path_to("m.yaml")}, host.platform());
    GridCache grids;
    for (const CarvedMaze& maze : compiled.mazes) {
        const PlannedMaze& plan = maze.plan;
        const Puzzle puzzle =
            plan.activity->make_solved(grids.get(plan, plan.grid.size), plan.recipe, plan.seed);
        const Grid& grid = puzzle.maze.grid();
        const Box box = box_of(report["mazes"][plan.place]["box_mm"]);
        const Transform on_page{
            {box.width() / grid.bounds.width(), 0}, {0, box.height() / grid.bounds.height()}, box.top_left()};
        for (const Piece& piece : puzzle.pieces) {
            for (const Link link : grid.neighbours(piece.cell)) {
                if (!puzzle.maze.is_wall(link.edge)) continue;
                const Point from = grid.centres[piece.cell];
                int dark_hundredths = 0;
                for (int step = 25; step < 75; ++step) {
                    const Point at = on_page(from + (Point(grid.centres[link.cell]) - from) * (step / 100.0));
                    dark_hundredths += pages[plan.place].darkest(at) < pale_enough ? 1 : 0;
                }
                BOOST_TEST(dark_hundredths >= 12,
                           "maze " << plan.number << " has a wall of " << dark_hundredths << "% of a cell");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(in_black_the_ground_between_passages_is_tinted_and_that_between_walls_is_not) {
    constexpr int across = 60;
    const auto tinted_share = [&](std::string_view scene) {
        const Box box =
            box_of(build(fmt::format("version: 2\nseed: 1\nage: 4\nscene: {}", scene))["mazes"][0]["box_mm"]);
        const Raster page = render(*this, 1, 100);
        int tinted = 0;
        for (int row = 0; row < across; ++row) {
            for (int column = 0; column < across; ++column) {
                const int shade = page.darkest(
                    box.top_left() + Point{box.width() * column, box.height() * row} * (1.0 / across));
                tinted += shade > 220 && shade < 235 ? 1 : 0;
            }
        }
        return 1.0 * tinted / (across * across);
    };
    BOOST_TEST(tinted_share("island") > 0.25);
    BOOST_TEST(tinted_share("castle") < 0.05);
}

BOOST_AUTO_TEST_CASE(black_scenes_have_no_colour_and_all_pass_each_printers_preflight_as_vectors) {
    for (const char* keys : {"printer: kdp", "printer: ingramspark", "printer: lulu\nblank_backs: yes",
                             "printer: kdp\nstock: premium colour\nbleed: yes",
                             "printer: ingramspark\nstock: colour\nbleed: yes"}) {
        const Json report =
            build(every_scene(fmt::format("template: book\ndifficulty: 2 to 6\n{}", keys)), "--strict");
        for (const Json& finding : report["preflight"])
            BOOST_TEST(finding["met"] == true, keys << ": " << finding);
        BOOST_TEST(lines_of(output_of("pdfimages -list m.pdf")).size() == 2U);
        const bool is_in_colour = std::string_view(keys).ends_with("bleed: yes");
        BOOST_TEST((count_lines("qpdf --qdf m.pdf -", R"('[0-9] (rg|RG|k|K) ')") > 0) == is_in_colour, keys);
    }
}

BOOST_AUTO_TEST_CASE(a_key_is_the_maze_alone_and_an_export_is_the_whole_scene) {
    const Json maze = build("version: 2\nseed: 1\nscene: town\ncolour: yes\nanswers_per_page: 4")["mazes"][0];
    BOOST_TEST(box_of(maze["answer_box_mm"])
                   .grown(25)
                   .contains(render(*this, 2, 50).ink({0, 30, 216, 250}).value()));
    output_of("mazepress export m.yaml --format svg --both -o out");
    BOOST_TEST(has(read("out/maze-001.svg"), maze["title"].get<std::string>()));
    BOOST_TEST(read("out/maze-001-key.svg").size() > read("out/maze-001.svg").size());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
