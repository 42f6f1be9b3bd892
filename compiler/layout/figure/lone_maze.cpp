#include "compiler/layout/figure/lone_maze.hpp"

namespace mazepress {

Page lay_out_alone(const Pack& pack, const CarvedMaze& maze, const Fit& as_printed, double cell, View view,
                   Backing backing, Typefaces& typefaces) {
    // The picture is the same whatever the size of the page's text.
    Sheet sheet = *maze.plan.sheet;
    sheet.look.style.font_size = PageStyle().font_size;
    if (backing == Backing::clear) sheet.look.colours.value.page.reset();
    Canvas scrap(pack, sheet, typefaces);
    // With and without the route, the maze stands in the same place.
    const Figure puzzle(scrap, maze, View::puzzle, true);
    const double for_pictures = puzzle.is_illustrated() ? 1.3 * sheet.page.picture_side() : 0;
    const double for_starts =
        maze.artwork.starts.empty() ? 0 : 2 * std::max(puzzle.border().width, puzzle.border().height);
    const double border = std::max({0.625 * cell, for_pictures + for_starts, puzzle.border().height,
                                    Figure(scrap, maze, View::key, true).border().height});
    const Size extent = inked_size(maze.artwork);
    const Box whole{0, 0, extent.width * cell + 2 * border, extent.height * cell + 2 * border};
    const double wall = maze.plan.wall ? as_printed.wall * cell / as_printed.cell : wall_for(maze.plan, cell);
    Canvas canvas(pack, sheet, typefaces, whole.size());
    Figure(canvas, maze, view, true).draw(whole, cell, wall);
    return std::move(canvas).finish().page;
}

}  // namespace mazepress
