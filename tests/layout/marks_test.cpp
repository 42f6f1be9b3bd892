#include <set>

#include "compiler/cli/posix/host.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"
#include "compiler/pipeline/4_layout/figure/passages.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/regions.hpp"

// Pages are printed with a shade for each kind of ink, and judged by their pixels and by the maze's cells.
namespace mazepress::testing {
namespace {

namespace ink {
constexpr int text = 0;     // Also a theme's pictures.
constexpr int token = 102;  // Also the markers.
constexpr int mat = 204;
constexpr int wall = 221;  // Also the shaded ground between roads.
constexpr int paper = 255;
}  // namespace ink

constexpr int marks_dots_per_inch = 254;
constexpr int pencil_in_pixels = 6;
constexpr double readable_emblem = 2.5;

/// One maze as it is printed.
class InkedMaze {
public:
    InkedMaze(Raster page, Puzzle puzzle, const Box& box)
        : page_(std::move(page)), puzzle_(std::move(puzzle)), grid_(puzzle_.maze.grid()) {
        const double cell = box.width() / grid_.bounds.width();
        on_page_ = {box.top_left() - grid_.bounds.top_left() * cell, cell};
    }

    void expect_nothing_to_touch() const {
        for (const std::vector<int>& shades :
             std::vector<std::vector<int>>{{ink::token, ink::wall},
                                           {ink::text, ink::wall},
                                           {ink::mat, ink::wall},
                                           {ink::token, ink::text},
                                           {ink::token, ink::mat},
                                           {ink::text, ink::mat, ink::paper}}) {
            const std::optional<Point> at = page_.meeting_of(shades);
            BOOST_TEST(!at, fmt::format("shades {} meet at {:.1f}, {:.1f} mm", fmt::join(shades, " and "),
                                        at.value_or(Point{}).x, at.value_or(Point{}).y));
        }
    }

    /// Each token and each marker is a blot of its own, and no token has shrunk to a speck.
    void expect_tokens_apart() const {
        constexpr double least_width = 0.15;
        std::vector<Point> places{centre(puzzle_.gates.start.cell), centre(puzzle_.gates.finish.cell)};
        for (const Piece& piece : puzzle_.pieces)
            places.push_back(piece.passage ? on_page_(grid_.edges[*piece.passage].course.middle())
                                           : centre(piece.cell));
        std::vector<Point> middles;
        for (const Point place : places) {
            const std::vector<Point> blot = page_.blot_near(place, ink::token);
            Point middle;
            for (const Point pixel : blot) middle = middle + pixel * (1 / static_cast<double>(blot.size()));
            const auto is_this_one = [&](Point other) { return length(other - middle) < 2 * page_.pixel(); };
            BOOST_TEST(std::ranges::none_of(middles, is_this_one),
                       "two run together at " << place.x << ", " << place.y);
            if (middles.size() >= 2) BOOST_TEST(width_of(blot, {1, 0}) > least_width * on_page_.scale);
            middles.push_back(middle);
        }
    }

    /// Each piece is drawn, as a picture or as a token.
    void expect_pieces_drawn() const {
        BOOST_TEST(!puzzle_.pieces.empty());
        for (const Piece& piece : puzzle_.pieces) BOOST_TEST(darkest_in(piece.cell) <= ink::token);
    }

    /// The route has at least this many cells with text in them.
    void expect_text_on_route(std::ptrdiff_t least) const {
        BOOST_TEST(std::ranges::count_if(
                       puzzle_.route, [&](CellId cell) { return darkest_in(cell) == ink::text; }) >= least);
    }

    /// A road that widens round a piece must not open into the road next door.
    void expect_walls_round_pieces() const {
        for (const Piece& piece : puzzle_.pieces) {
            for (const Link link : grid_.neighbours(piece.cell)) {
                if (!puzzle_.maze.is_wall(link.edge)) continue;
                const Point middle = on_page_(grid_.edges[link.edge].course.middle());
                bool is_walled = false;
                for (const Point end : {centre(piece.cell), centre(link.cell)}) {
                    for (int step = 0; step * page_.pixel() < length(end - middle); ++step)
                        is_walled |=
                            page_.darkest(middle + unit(end - middle) * (step * page_.pixel())) == ink::wall;
                }
                BOOST_TEST(is_walled, "no wall at " << middle.x << ", " << middle.y);
            }
        }
    }

    /// A pencil cannot get from one side of these cells to another without crossing ink of this shade, though
    /// it can if only the walls stop it. The maze must have no loop.
    void expect_barred(const std::vector<CellId>& cells, int shade) const {
        std::vector<Segment> gaps;
        for (const Gate& gate : puzzle_.all_gates()) {
            if (gate.gap)
                gaps.push_back({on_page_(grid_.edges[*gate.gap].course.from),
                                on_page_(grid_.edges[*gate.gap].course.to)});
        }
        const Raster obstacles = page_.blocks_with({ink::wall, shade}, pencil_in_pixels);
        const Regions barred(obstacles, 0, gaps);
        const Regions open(page_.blocks_with({ink::wall}, pencil_in_pixels), 0, gaps);
        BOOST_TEST(!cells.empty());
        for (const CellId cell : cells) {
            std::set<int> sides;
            for (const Link link : grid_.neighbours(cell)) {
                if (!puzzle_.maze.is_open(link.edge) || std::ranges::count(cells, link.cell) > 0) continue;
                const Point floor = obstacles.blot_near(centre(link.cell), ink::paper).at(0);
                BOOST_TEST(open.at(centre(link.cell)) == open.at(centre(cell)));
                BOOST_TEST(sides.insert(barred.at(floor)).second,
                           "a pencil gets round " << centre(cell).x << ", " << centre(cell).y);
            }
        }
    }

    /// The pieces of a puzzle of keys are each key and then its door.
    std::vector<CellId> doors() const {
        std::vector<CellId> cells;
        for (std::size_t at = 1; at < puzzle_.pieces.size(); at += 2)
            cells.push_back(puzzle_.pieces[at].cell);
        return cells;
    }

    std::vector<CellId> forks() const {
        std::vector<CellId> cells;
        for (CellId cell = 0; cell < grid_.size(); ++cell) {
            if (puzzle_.maze.exits(cell) > 2) cells.push_back(cell);
        }
        return cells;
    }

    /// The least width of the hole in a door, or of a key across its dead end, in millimetres.
    double smallest_emblem() const {
        double least = on_page_.scale;
        for (std::size_t at = 0; at < puzzle_.pieces.size(); at += 2) {
            const CellId key = puzzle_.pieces[at].cell;
            puzzle_.maze.for_each_exit(key, [&](Link link) {
                const Point out = unit(on_page_(grid_.edges[link.edge].course.middle()) - centre(key));
                least = std::min(least, width_of(page_.blot_near(centre(key), ink::token), {-out.y, out.x}));
            });
            least = std::min(
                least, width_of(page_.blot_near(centre(puzzle_.pieces[at + 1].cell), ink::paper), {1, 0}));
        }
        return least;
    }

private:
    Point centre(CellId cell) const { return on_page_(grid_.centres[cell]); }

    int darkest_in(CellId cell) const { return page_.darkest(centre(cell), 0.2 * on_page_.scale); }

    /// It allows for a sharp tip at each side, which is too thin to fill a pixel.
    double width_of(const std::vector<Point>& blot, Point across) const {
        BOOST_REQUIRE(!blot.empty());
        const auto [least, most] = std::ranges::minmax(blot, {}, [&](Point at) { return dot(at, across); });
        return dot(most - least, across) + 4 * page_.pixel();
    }

    Raster page_;
    Puzzle puzzle_;
    const Grid& grid_;
    Placement on_page_;
};

/// The settings of a sheet for each way of drawing a maze, with a grid that is about `across` cells wide.
std::vector<std::string> every_form(int across) {
    std::vector<std::string> grids;
    for (const std::string shape : {"rectangle", "circle", "hex", "triangle", "organic"}) {
        for (const std::string outline : {"none", "heart, edge: smooth", "heart, edge: cells"}) {
            if (shape == "organic" && outline.ends_with("cells")) continue;
            const int rows = shape == "triangle" ? across * 2 / 3 : across;
            const std::string size =
                shape == "circle" ? fmt::format("rings: {}", (across - 1) / 2)
                                  : fmt::format("grid: {}x{}", shape == "organic" ? across - 1 : across,
                                                shape == "organic" ? rows - 1 : rows);
            grids.push_back(fmt::format("shape: {}, outline: {}, {}", shape, outline, size));
        }
    }
    std::vector<std::string> forms;
    for (const std::string& grid : grids) {
        for (const char* style : {"lines", "roads"})
            forms.push_back(fmt::format("{}, style: {}", grid, style));
    }
    return forms;
}

std::vector<std::string> with_weaves(std::vector<std::string> forms) {
    for (std::size_t at = 0; forms[at].starts_with("shape: rectangle"); ++at)
        forms.push_back(forms[at] + ", weave: most");
    return forms;
}

/// Roads within a true curve are too narrow for text, which is refused there.
std::vector<std::string> fit_for_text(std::vector<std::string> forms) {
    std::erase_if(forms, [](const std::string& form) {
        return form.find("roads") != std::string::npos &&
               (form.starts_with("shape: organic") || form.find("smooth") != std::string::npos);
    });
    return forms;
}

struct MarksScratch : Scratch {
    /// Builds a manifest of one maze to a page, and calls `judge` with each.
    template <class Judge>
    void for_each_page(const std::string& manifest, Judge judge) const {
        const Json report =
            build("version: 2\nanswers: none\ncolours: {wall: '#DDDDDD', route: '#666666', maze: white}\n" +
                  manifest);
        output_of(fmt::format("mutool draw -q -A 0 -N -c gray -r {} -o %d.pgm m.pdf", marks_dots_per_inch));
        const Host host(1);
        const Compilation compiled({path_to("m.yaml")}, host.platform());
        GridCache grids;
        for (const CarvedMaze& maze : compiled.mazes) {
            const PlannedMaze& plan = maze.plan;
            const Json& reported = report["mazes"].at(plan.place);
            Raster page(read(fmt::format("{}.pgm", plan.place + 1)), marks_dots_per_inch);
            if (plan.cast.prize) page = page.black_but_for({ink::token, ink::wall, ink::paper});
            BOOST_TEST_CONTEXT(reported.dump()) {
                judge(InkedMaze(
                    std::move(page),
                    plan.activity->make_solved(grids.get(plan, plan.grid.size), plan.recipe, plan.seed),
                    box_of(reported["box_mm"])));
            }
        }
    }

    /// Judges a page of each form, with the entrances in turn. The sanitizers take only a few of the forms.
    template <class Judge>
    void sweep(std::string manifest, const std::vector<std::string>& forms, Judge judge) const {
        manifest += "\nmargin: 8mm\nmin_cell: 2mm\nsheets:\n";
        for (std::size_t at = 0; at < forms.size(); at += SANITIZED ? 13 : 1)
            manifest += fmt::format("- {{{}, entrance: {}}}\n", forms[at],
                                    entrance_names[at % entrance_names.size()]);
        for_each_page(manifest, [&](const InkedMaze& maze) {
            maze.expect_nothing_to_touch();
            judge(maze);
        });
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(marks_tests, MarksScratch)

BOOST_AUTO_TEST_CASE(doors_bar_their_ways_and_their_emblems_can_be_read) {
    sweep("seed: doors\npuzzle: keys\nmazes: 2\npaper: 120x170mm", with_weaves(every_form(13)),
          [](const InkedMaze& maze) {
              maze.expect_tokens_apart();
              maze.expect_walls_round_pieces();
              maze.expect_barred(maze.doors(), ink::token);
              BOOST_TEST(maze.smallest_emblem() >= readable_emblem);
          });
}

BOOST_AUTO_TEST_CASE(a_keys_shape_stands_as_its_doors_does_whichever_way_the_key_points) {
    check("version: 2\nseed: bows\npuzzle: keys\ngrid: 10x10\nmazes: 8\nshape: [rectangle, hex]");
    const Host host(1);
    const Compilation compiled({path_to("m.yaml")}, host.platform());
    const auto way_to_first_point = [](const Path& path, const LaidToken& laid) {
        Polyline points;
        path.for_each([&](Path::Verb, std::span<const Point> step) { points.push_back(step.back()); });
        return unit(laid.frame(points.front()) - laid.frame.origin);
    };
    std::set<long> headings;
    for (const CarvedMaze& maze : compiled.mazes) {
        const Artwork& art = maze.plate.artwork;
        const std::vector<LaidToken> laid = lay_tokens(art.tokens, art, pens_for(Artwork(), 15, 0.5), {});
        for (std::size_t key = 0; key < art.tokens.size(); key += 2) {
            headings.insert(std::lround(12 * turns_of(art.tokens[key].up)));
            BOOST_TEST(art.tokens[key].family == art.tokens[key + 1].family);
            BOOST_TEST(dot(way_to_first_point(art.tokens[key].ink, laid[key]),
                           way_to_first_point(art.tokens[key + 1].cutout, laid[key + 1])) > 0.99);
        }
    }
    BOOST_TEST(headings.size() >= 4U);
}

BOOST_AUTO_TEST_CASE(arrows_touch_nothing) {
    sweep("seed: arrows\npuzzle: one-way\nalgorithm: [prim, wilson]\nmazes: 2\npaper: 120x170mm",
          with_weaves(every_form(12)), [](const InkedMaze& maze) { maze.expect_tokens_apart(); });
}

BOOST_AUTO_TEST_CASE(stars_touch_nothing_even_between_thick_walls) {
    sweep("seed: stars\npuzzle: checkpoints\nwall: 1.5mm\npaper: 120x170mm", with_weaves(every_form(11)),
          [](const InkedMaze& maze) {
              maze.expect_tokens_apart();
              maze.expect_walls_round_pieces();
          });
}

BOOST_AUTO_TEST_CASE(a_themes_prizes_touch_nothing) {
    sweep("seed: prizes\npuzzle: checkpoints\ntheme: dinosaurs\npaper: a5", with_weaves(every_form(9)),
          [](const InkedMaze& maze) {
              maze.expect_pieces_drawn();
              maze.expect_walls_round_pieces();
          });
}

BOOST_AUTO_TEST_CASE(a_trails_letters_touch_nothing) {
    sweep("seed: letters\ntrail: {words: [jaw]}\npaper: a5", fit_for_text(with_weaves(every_form(9))),
          [](const InkedMaze& maze) { maze.expect_text_on_route(3); });
}

BOOST_AUTO_TEST_CASE(no_question_can_be_walked_round) {
    sweep("seed: questions\nquiz: {questions: [1+1 = 2, 4+4 = 8, 3+4 = 7]}\npaper: 190x240mm",
          fit_for_text(every_form(9)),
          [](const InkedMaze& maze) { maze.expect_barred(maze.forks(), ink::mat); });
}

BOOST_AUTO_TEST_CASE(narrow_roads_widen_for_their_emblems) {
    const std::string manifest = "seed: v\npuzzle: keys\nshape: organic\noutline: heart\nstyle: roads";
    check("version: 2\n" + manifest, "--strict");
    for_each_page(manifest,
                  [](const InkedMaze& maze) { BOOST_TEST(maze.smallest_emblem() >= readable_emblem); });
}

BOOST_AUTO_TEST_CASE(emblems_that_are_too_small_get_a_warning_whose_advice_works) {
    const std::string manifest = "version: 2\nseed: s\npuzzle: keys\npaper: a5\nmin_cell: 2mm\ngrid: ";
    const std::string warning = refusal(manifest + "40x40", "--strict");
    BOOST_TEST(has(warning, "keys and doors"));
    const std::string lead = "room for ";
    const std::size_t start = warning.find(lead) + lead.size();
    check(manifest + warning.substr(start, warning.find_first_of(" \n", start) - start), "--strict");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
