#include "tests/support/inked_route.hpp"

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"
#include "tests/support/raster.hpp"
#include "tests/support/referee.hpp"

namespace mazepress::testing {
namespace {

constexpr double least_readable_cell = 3;
constexpr double least_readable_key_cell = 2;

class InkedMaze {
public:
    InkedMaze(const Scratch& scratch, const Output& output, std::size_t page, const Fit& fit,
              const Grid& grid)
        : raster_(scratch.output_of(fmt::format("pdftoppm -gray -r {0} -f {1} -l {1} {2}", dpi, page + 1,
                                                file_of(output.part))),
                  dpi),
          placement_{fit.box.centre() - grid.bounds.centre() * fit.cell -
                         output.document.pages[page].paper().top_left(),
                     fit.cell} {}

    /// The darkest shade within `reach` cells of the point.
    int darkest(Point at, double reach) const {
        return raster_.darkest(placement_(at), std::max(reach * placement_.scale, raster_.pixel()));
    }

    /// A wall comes close to both ends of its side, where no token does.
    bool has_wall(const Course& course) const {
        return std::ranges::all_of(std::array{0.14, 0.5, 0.86}, [&](double share) {
            const Point on_chord = course.from + (Point(course.to) - course.from) * share;
            return darkest(course.arc ? unit(on_chord) * length(course.from) : on_chord, 0) < 150;
        });
    }

private:
    static constexpr int dpi = 200;

    Raster raster_;
    Placement placement_;
};

Cells solution_by_rule(const Puzzle& puzzle, std::string_view rule) {
    if (place_among(Names{"maze", "trail", "quiz"}, rule))
        return solve(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
    Cells checkpoints;
    if (rule == "checkpoints")
        std::ranges::transform(puzzle.pieces, std::back_inserter(checkpoints), &Piece::cell);
    const Verdict verdict = rule == "keys" ? try_every_walk(puzzle) : try_every_way(puzzle, checkpoints);
    BOOST_TEST_REQUIRE(verdict.solutions.size() == 1U);
    return verdict.solutions.front();
}

}  // namespace

std::string file_of(Part part) {
    return fmt::format("m{}.pdf", name_of(part));
}

bool solve_from_ink(const Scratch& scratch, const Compilation& compiled, std::size_t index) {
    const PlannedMaze& plan = compiled.mazes[index].plan;
    const MazePlace& place = compiled.layout.places[index];
    const std::string_view activity = plan.activity->name();
    if (*compiled.manifest.pack.booklet || plan.grid.is_smooth() || plan.recipe.weave ||
        plan.art.style != PassageStyle::lines || activity == "path" || activity == "stones" ||
        place.puzzle.cell < least_readable_cell || plan.wall.value_or(0) > place.puzzle.cell / 6)
        return false;
    const std::shared_ptr<const Grid> grid = GridCache().get(plan, plan.grid.size);
    const Output& pack = compiled.layout.outputs.front();

    // The gates and the tokens are taken as they were made, and the walls as they were printed.
    Puzzle puzzle = plan.activity->make_solved(grid, plan.recipe, plan.seed);
    const InkedMaze print(scratch, pack, place.page, place.puzzle, *grid);
    const Maze made = std::exchange(puzzle.maze, Maze(grid));
    for (EdgeId edge = 0; edge < grid->edges.size(); ++edge) {
        const Course& side = grid->edges[edge].course;
        // An arrow can all but span a short side.
        const bool has_arrow = std::ranges::count(puzzle.pieces, std::optional(edge), &Piece::passage) > 0;
        if (has_arrow || !print.has_wall(side)) puzzle.maze.open(edge);
        BOOST_TEST(puzzle.maze.is_open(edge) == made.is_open(edge),
                   "maze " << index + 1 << " is misread at " << side.middle().x << ", " << side.middle().y);
    }
    BOOST_TEST_REQUIRE(fingerprint(puzzle) == compiled.mazes[index].fingerprint);
    const Cells route = solution_by_rule(puzzle, activity);
    BOOST_TEST(route.size() == compiled.mazes[index].plate.figures.route);

    if (!place.key_page || place.key.cell < least_readable_key_cell) return true;
    const Output& keys = compiled.layout.find(Part::answers) ? compiled.layout.outputs.at(1) : pack;
    const InkedMaze key(scratch, keys, *place.key_page, place.key, *grid);
    for (std::size_t step = 1; step < route.size(); ++step) {
        const Course& passage = grid->edges[puzzle.maze.edge_towards(route[step - 1], route[step])].course;
        BOOST_TEST_REQUIRE(key.darkest(passage.middle(), activity == "keys" ? 0.25 : 0.1) < 150);
    }
    return true;
}

}  // namespace mazepress::testing
