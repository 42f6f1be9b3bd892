#include "compiler/activities/reveal/reveal.hpp"

#include <utility>

#include "compiler/activities/puzzles.hpp"
#include "core/art/tokens.hpp"
#include "core/design/thicket.hpp"
#include "core/geometry/polyline.hpp"
#include "core/reveal/picture_route.hpp"

namespace mazepress {
namespace {

constexpr int blur_beyond_the_least = 85;

GridSize size_of(const Grid& rectangle) {
    return {static_cast<int>(rectangle.bounds.width()), static_cast<int>(rectangle.bounds.height())};
}

/// The way to the picture, and from one of its pieces to the next, counts only if `counts_strays`.
int blur_of(const Stencil& stencil, const std::vector<CellId>& route, bool counts_strays) {
    std::vector<bool> is_shaded(static_cast<std::size_t>(stencil.columns() * stencil.rows()));
    for (const CellId cell : route) is_shaded[cell] = true;
    return stencil.blur([&](int column, int row) {
        const int place = row * stencil.columns() + column;
        return is_shaded[static_cast<std::size_t>(place)] &&
               (counts_strays || stencil.cover(column, row) > 0);
    });
}

/// Of a few, the one that is most like the picture.
std::vector<CellId> sharpest_route(const Stencil& stencil, bool runs_across, Random& random) {
    const Stencil upright = runs_across ? stencil.transposed() : stencil;
    const int tries = std::clamp(8000 / (stencil.columns() * stencil.rows()), 1, 8);
    std::vector<CellId> best;
    int least = std::numeric_limits<int>::max();
    for (int tried = 0; tried < tries; ++tried) {
        std::vector<CellId> route;
        for (const int cell : route_through(upright, random))
            route.push_back(static_cast<CellId>(
                runs_across ? cell % stencil.rows() * stencil.columns() + cell / stencil.rows() : cell));
        // A stray link between two letters can make them one, so strays count four times over.
        const int blur = 4 * blur_of(stencil, route, true) - 3 * blur_of(stencil, route, false);
        if (!route.empty() && blur < std::exchange(least, std::min(least, blur))) best = std::move(route);
    }
    return best;
}

Gate gate_facing(const Grid& grid, CellId cell, Point out) {
    return {cell, *std::ranges::find_if(grid.doors, [&](EdgeId door) {
                return grid.edges[door].first == cell && dot(grid.outward(door), out) > 0.5;
            })};
}

class Reveal : public RuledKind {
public:
    Reveal(std::shared_ptr<const Silhouette> picture, std::string name, bool is_lettering)
        : RuledKind({.name = "reveal",
                     .rule = Label::rule_reveal,
                     .secret = std::move(name),
                     .secret_is_text = is_lettering,
                     .needs = "a route that is like its picture",
                     .example = Miniature{{12, 11}, "example"}},
                    {.no_other_grid = "its picture is made of whole squares",
                     .no_other_algorithm = "its route follows its picture",
                     .no_other_entrance = "its route crosses its picture from the top or from the side",
                     .no_weave = "bridges would leave holes in its picture",
                     .no_difficulty = "its picture and its grid decide its level",
                     .takes_story_outlines = false,
                     .usual_cell = 10}),
          picture_(std::move(picture)),
          most_blur_(is_lettering ? 230 : 100) {}

    Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const override {
        const bool runs_across = recipe.entrance == Entrance::sides;
        const std::vector<CellId> route =
            sharpest_route(stencil_on(size_of(*grid)), runs_across, lots.random);
        Puzzle puzzle{Maze(grid), {}};
        if (route.empty()) return puzzle;
        const Point heading = runs_across ? Point{1, 0} : Point{0, 1};
        puzzle.gates = {gate_facing(*grid, route.front(), heading * -1),
                        gate_facing(*grid, route.back(), heading)};
        const Terrain terrain(*grid);
        Thicket thicket(terrain, Keenness{10}, lots.random);
        thicket.spare_dead_ends();
        thicket.plant(way_along(*grid, route));
        thicket.sprout_along(route);
        thicket.fill(std::array{route.front(), route.back()});
        thicket.open_in(puzzle.maze);
        for (const Gate& gate : puzzle.all_gates()) puzzle.maze.open(gate.gap.value());
        return puzzle;
    }

    std::vector<CellId> solve(const Puzzle& puzzle) const override {
        if (!puzzle.gates.start.gap) return {};
        std::vector<CellId> route = PuzzleKind::solve(puzzle);
        const Stencil stencil = stencil_on(size_of(puzzle.maze.grid()));
        if (blur_of(stencil, route, false) > stencil.least_blur() + blur_beyond_the_least) return {};
        return route;
    }

    Marking mark(const Puzzle& /*solved*/, const std::string& /*seed*/,
                 const std::string& /*language*/) const override {
        return {.answers = {describe().secret}};
    }

    Artwork draw(const Puzzle& solved, const ArtOptions& options) const override {
        Artwork art = PuzzleKind::draw(solved, options);
        Path shading;
        for (const CellId cell : solved.route)
            add_polyline(shading, corners_of(Box::around(solved.maze.grid().centres[cell], {1, 1})));
        art.shading = kept(std::move(shading));
        art.route_boldness = 0.35;
        return art;
    }

    Clarity clarity_on(GridSize size) const override {
        const int blur = stencil_on(size).least_blur();
        if (blur > most_blur_) return Clarity::poor;
        return 2 * blur > most_blur_ ? Clarity::fair : Clarity::good;
    }

    std::optional<Entrance> best_entrance(Size room) const override {
        const Size size = picture_->size();
        // The way to the picture is shaded too, so it must be short. Along a word, the links between letters
        // are thin.
        const bool is_wide = describe().secret_is_text
                                 ? size.width > 1.15 * size.height
                                 : 2 * size.width * room.height > 3 * size.height * room.width;
        return is_wide ? Entrance::sides : Entrance::corners;
    }

private:
    Stencil stencil_on(GridSize size) const {
        // Tall letters are easier to read than small ones.
        return {picture_->mask(), size.columns, size.rows, describe().secret_is_text ? 170 : 100};
    }

    std::shared_ptr<const Silhouette> picture_;
    int most_blur_;
};

}  // namespace

Kind reveal_puzzle(std::shared_ptr<const Silhouette> picture, std::string name, bool is_lettering) {
    return std::make_shared<const Reveal>(std::move(picture), std::move(name), is_lettering);
}

const Kind& any_reveal_puzzle() {
    constexpr int pixels = 100;
    static const Kind heart = reveal_puzzle(
        std::make_shared<const Silhouette>(Silhouette::of(fill(path_of(Emblem::heart), pixels)).value()),
        "heart", false);
    return heart;
}

}  // namespace mazepress
