#include "compiler/cli/posix/host.hpp"
#include "compiler/model/keys/key_rows.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/pixel_solver.hpp"
#include "tests/support/raster.hpp"
#include "tests/support/regions.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

/// The pages of a manifest as poppler draws them. The compilation only says where to look.
class Printed {
public:
    Printed(const Scratch& scratch, const std::string& manifest)
        : report_(scratch.build("seed: ink\nlabels: no\nmarkers: no\nmin_cell: 2\n" + manifest)),
          compiled_({scratch.path_to("m.yaml")}, host_.platform()),
          pages_(render_all(scratch, 100)) {}

    std::size_t mazes() const { return compiled_.mazes.size(); }

    void solve(std::size_t index) const {
        const Artwork& art = compiled_.mazes[index].plate.artwork;
        const MazePlace& place = compiled_.layout.places[index];
        const Placement puzzle = placement_of(art, place.puzzle);
        const Raster& page = pages_.at(place.page);

        // A pencil gets from the start to the finish, and cannot leave the maze but by its two gaps.
        const Regions for_pencil(page, 0.08 * puzzle.scale, plugs_of(art, puzzle));
        const int passages = for_pencil.at(puzzle(art.start.marker));
        BOOST_TEST(passages > 0);
        BOOST_TEST(for_pencil.at(puzzle(art.finish.marker)) == passages);
        BOOST_TEST(for_pencil.at({1, 1}) != passages);

        // The only route parts the walls in two. A loop would leave an island.
        BOOST_TEST(Regions(page, 0).ink_parts(place.puzzle.box.grown(-1)) == 2U);

        // The key's dark line, laid over the puzzle, stays on the passages and joins their two ends.
        const Placement key = placement_of(art, place.key);
        const Raster route = pages_.at(place.key_page.value()).darker_than(90);
        const Regions of_route(route, 0);
        const int line = of_route.at(key(art.start.marker));
        BOOST_TEST((line < 0 && of_route.at(key(art.finish.marker)) == line));
        int over_walls = 0;
        for_each_sample(art.bounds, 0.08, [&](Point at) {
            const bool is_on_marker =
                std::min(length(at - art.start.marker), length(at - art.finish.marker)) < 0.4;
            if (!is_on_marker && of_route.at(key(at)) == line && page.darkest(puzzle(at)) < 235) ++over_walls;
        });
        BOOST_TEST(over_walls == 0);
    }

    /// The area that both have, as a share of the area that either has.
    double overlap_with_silhouette(std::size_t index) const {
        const CarvedMaze& maze = compiled_.mazes[index];
        const Fit& fit = compiled_.layout.places[index].puzzle;
        const Placement placement = placement_of(maze.plate.artwork, fit);
        const Regions regions(pages_.at(index), 0, plugs_of(maze.plate.artwork, placement));
        const Silhouette& truth = *maze.plan.grid.outline->silhouette;
        const double scale = scale_to_fit(truth.size(), fit.box.size());
        double both = 0;
        double either = 0;
        for_each_sample(fit.box.grown(1), 0.5, [&](Point at) {
            const bool is_inked = regions.at(at) != regions.at({1, 1});
            const bool is_true = truth.covers((at - fit.box.centre()) * (1 / scale));
            both += is_inked && is_true ? 1 : 0;
            either += is_inked || is_true ? 1 : 0;
        });
        return both / either;
    }

    const Json& report(std::size_t index) const { return report_["mazes"][index]; }

private:
    static Placement placement_of(const Artwork& art, const Fit& fit) {
        return {fit.box.centre() - art.bounds.centre() * fit.cell, fit.cell};
    }

    static std::vector<Segment> plugs_of(const Artwork& art, const Placement& placement) {
        std::vector<Segment> plugs;
        for (const Gap& gap : {art.start.gap.value(), art.finish.gap.value()}) {
            const Point aside = Point{-gap.outward.y, gap.outward.x} * (art.curve ? 0.45 : 0.9);
            plugs.push_back({placement(gap.middle - aside), placement(gap.middle + aside)});
        }
        return plugs;
    }

    template <class Visit>
    static void for_each_sample(const Box& box, double pitch, Visit visit) {
        for (int row = 0; row * pitch < box.height(); ++row) {
            for (int column = 0; column * pitch < box.width(); ++column)
                visit(box.top_left() + Point{column * pitch, row * pitch});
        }
    }

    Json report_;
    Host host_{1};
    Compilation compiled_;
    std::vector<Raster> pages_;
};

void solve_by_pencil(const Scratch& scratch, const std::string& manifest) {
    const Printed printed(scratch, "wall: 0.7\nentrance: corners\n" + manifest);
    for (std::size_t index = 0; index < printed.mazes(); ++index) {
        BOOST_TEST_CONTEXT(printed.report(index).dump()) {
            printed.solve(index);
        }
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(curves_tests, Scratch)

BOOST_AUTO_TEST_CASE(smooth_mazes_of_every_shape_solve_from_their_ink) {
    solve_by_pencil(*this,
                    "edge: smooth\nshape: [rectangle, circle, hex, triangle, organic]\ngrid: easy\nmazes: "
                    "5\nsheets:\n- {outline: [heart, star, rabbit, {text: B}]}\n- {outline: [fish, castle, "
                    "{text: S}], entrance: random, algorithm: kruskal}");
}

BOOST_AUTO_TEST_CASE(organic_mazes_solve_from_their_ink) {
    solve_by_pencil(
        *this,
        "shape: organic\nalgorithm: [backtracker, prim, wilson]\nsheets:\n- {grid: 14x16, mazes: "
        "2}\n- {grid: 6x9, entrance: sides}\n- {grid: 16x16, outline: whale, entrance: farthest}");
}

BOOST_AUTO_TEST_CASE(roads_of_every_shape_solve_from_their_ink) {
    solve_by_pencil(
        *this,
        "style: roads\nshape: [rectangle, circle, hex, triangle, organic]\ngrid: easy\nmazes: "
        "5\nsheets:\n- {algorithm: [backtracker, prim]}\n- {outline: [heart, egg], edge: smooth}");
}

BOOST_AUTO_TEST_CASE(woven_roads_solve_from_their_ink) {
    const Json report = build("seed: roads\nstyle: roads\ngrid: 12x14\nweave: most\nmarkers: no\nmazes: 2");
    int tunnels_taken = 0;
    for (const Json& maze : report["mazes"])
        tunnels_taken +=
            check_printed_weave(maze, render(*this, maze["page"]), render(*this, maze["answer_page"]));
    BOOST_TEST(tunnels_taken > 0);
}

BOOST_AUTO_TEST_CASE(at_nine_cells_across_a_smooth_edge_inks_the_true_shape) {
    const auto least_overlap = [&](const char* edge) {
        const Printed printed(
            *this,
            fmt::format(
                "edge: {}\nwall: 0.3\ngrid: 9x9\nanswers: none\nmazes: 10\nshape: [rectangle, hex]\noutline: "
                "[heart, star, fish, rocket, tree, egg, diamond, rabbit, {{text: G}}, {{text: W}}]",
                edge));
        double least = 1;
        for (std::size_t index = 0; index < 10; ++index)
            least = std::min(least, printed.overlap_with_silhouette(index));
        BOOST_TEST_MESSAGE("least overlap with edge: " << edge << " is " << least);
        return least;
    };
    BOOST_TEST(least_overlap("smooth") >= 0.94);
    BOOST_TEST(least_overlap("cells") < 0.9);
}

BOOST_AUTO_TEST_CASE(a_hole_is_shaded_so_that_it_is_no_corridor) {
    for (const char* edge : {"cells", "smooth"}) {
        const Box box =
            box_of(build(fmt::format("seed: 1\noutline: {{text: O}}\nedge: {}", edge))["mazes"][0]["box_mm"]);
        BOOST_TEST(std::abs(render(*this, 1, 50).darkest(box.centre()) - 204) < 4, edge);
    }
}

BOOST_AUTO_TEST_CASE(roads_never_change_the_maze_and_version_2_is_smooth) {
    const std::string manifest = "seed: 1\nage: 7\noutline: heart\nmazes: 2\n";
    BOOST_TEST(each(check(manifest + "style: roads"), "difficulty") == each(check(manifest), "difficulty"));
    BOOST_TEST(equals(each(check(manifest), "edge"), R"(["cells","cells"])"));
    BOOST_TEST(equals(each(check(manifest + "version: 2"), "edge"), R"(["smooth","smooth"])"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
