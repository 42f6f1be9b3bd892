#include "compiler/pipeline/4_layout/cover/cover_mazes.hpp"

#include <algorithm>
#include <memory>

#include "compiler/pipeline/4_layout/board/board_figure.hpp"
#include "compiler/pipeline/4_layout/figure/marks.hpp"
#include "compiler/pipeline/4_layout/scene/materials.hpp"

namespace mazepress {

Plate maze_to_cover(const Pack& pack, Size size, double cell, double start_share, PassageStyle style) {
    const auto count = [&](double length) {
        return std::clamp(static_cast<int>(std::ceil(length / cell - 0.01)), fewest_across, 120);
    };
    Grid grid = rectangle.make({count(size.width), count(size.height)});
    const double start = std::floor(start_share * grid.bounds.width()) + 0.5;
    grid.ends = {rim_edge_at(grid, {start, 0}),
                 rim_edge_at(grid, {grid.bounds.width() - start, grid.bounds.height()})};
    const Puzzle puzzle =
        plain_maze()->make_solved(std::make_shared<const Grid>(std::move(grid)), {&designer},
                                  *pack.title + std::to_string(*pack.cover.value().volume));
    return plain_maze()->plate_of(puzzle, {},
                                  {.art = {.style = style, .with_areas = true, .with_places = true}});
}

SharedPath start_of_route(const Path& route, double share, double deepest) {
    Path part;
    bool has_stopped = false;
    route.for_each([&](Path::Verb verb, std::span<const Point> points) {
        const auto steps = static_cast<double>(part.steps());
        has_stopped |=
            steps > 2 && (steps > share * static_cast<double>(route.steps()) || points.back().y > deepest);
        if (has_stopped) return;
        if (verb == Path::Verb::move) part.move_to(points[0]);
        if (verb == Path::Verb::line) part.line_to(points[0]);
        if (verb == Path::Verb::curve) part.curve_to(points[0], points[1], points[2]);
    });
    return kept(std::move(part));
}

void paint_glimpse(Brush& brush, const Mood& mood, const Box& box, double cell, double start_share) {
    // The maze is painted at the size that it has on a page, and then enlarged, so that its lines are bold.
    constexpr double page_cell = 15;
    // Someone has begun it, and has stopped short of the badges.
    constexpr double rows_begun = 1.4;
    const double zoom = cell / page_cell;
    const Plate plate =
        maze_to_cover(brush.canvas().pack(), box.size(), cell, start_share, mood.scene.material.style);
    const Size cells = plate.artwork.bounds.size();
    const LaidMaze maze =
        lay_maze(plate, {{0, 0, cells.width * page_cell, cells.height * page_cell}, page_cell}, brush);
    const Point start = maze.placement(maze.plate.artwork.start.gap.value().middle);
    Approaches approaches;
    add_polyline(approaches.lanes, {start, start - Point{0, 2 * page_cell}});
    Canvas& canvas = brush.canvas();
    const auto drawing = canvas.apart([&] {
        (maze.has_roads() ? paint_roads : paint_walls)(brush, mood, maze, approaches);
        Path crayon = approaches.lanes;
        crayon.append(*start_of_route(maze.on_page(maze.plate.artwork.route), 0.55, rows_begun * page_cell),
                      {});
        brush.line(crayon, 0.3 * maze.corridor, mood.arrow);
    });
    canvas.add(Group{drawing, {{zoom, 0}, {0, zoom}, {box.centre().x - cells.width * cell / 2, box.top}}});
}

SharedPath paint_pattern(Canvas& canvas, const Box& box, double cell, double wall, const Colour& colour) {
    const Plate plate = maze_to_cover(canvas.pack(), box.grown(cell).size(), cell, 0.2, PassageStyle::lines);
    const Placement placement{box.centre() - plate.artwork.bounds.centre() * cell, cell};
    canvas.clipped(
        box, [&] { canvas.stroke(plate.artwork.walls, placement, std::max(wall, thinnest_line), colour); });
    Path route;
    route.append(*plate.artwork.route, placement);
    return kept(std::move(route));
}

void draw_books_maze(Canvas& canvas, const CarvedMaze& maze, const Box& room, const Palette& colours,
                     double unit) {
    constexpr double boldest_wall = 0.012;
    constexpr double boldest_pencil = 0.022;
    constexpr double pencil_to_corridor = 0.36;
    Mount mount = mount_of(maze);
    mount.colours = {.wall = colours.wall};
    if (mount.plate.board) {
        mount.cast = {};
        mount.planned = nullptr;
        const std::unique_ptr<Figure> board = figure_of(canvas, mount, View::puzzle, Labelling::full);
        board->draw(room, board->largest_cell(room.size()), 0);
        return;
    }
    const Artwork& art = mount.plate.artwork;
    const double cell = scale_to_fit(inked_size(art), room.size());
    const Placement placement{room.centre() - art.bounds.centre() * cell, cell};
    const double corridor = art.corridor * cell;
    const double wall = std::clamp((art.curve ? 0.12 : 0.17) * corridor, thinnest_line,
                                   std::max(thinnest_line, boldest_wall * unit));
    draw_passages(canvas, mount, View::puzzle, placement, wall);
    const double pencil = std::clamp(pencil_to_corridor * corridor, thinnest_line,
                                     std::max(thinnest_line, boldest_pencil * unit));
    const Colour route = colours.route.value_or(black);
    if (is_bare(mount.plate) || art.roads)
        canvas.stroke(start_of_route(*art.route, 0.4), placement, pencil, route);
    draw_marks(canvas, mount, View::puzzle, placement, wall);
    const double marker = pencil / cell;
    draw_tokens(canvas, mount, View::puzzle, placement, wall,
                std::array{Keepout{art.start.marker, marker}, Keepout{art.finish.marker, marker}});
    if (!mount.plate.has_markers) return;
    if (art.starts.empty()) canvas.disc(placement(art.start.marker), 1.6 * pencil, route);
    canvas.square(placement(art.finish.marker), 1.4 * pencil, route);
}

}  // namespace mazepress
