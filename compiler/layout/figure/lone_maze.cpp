#include "compiler/layout/figure/lone_maze.hpp"

namespace mazepress {

Page lay_out_alone(const Pack& pack, const CarvedMaze& maze, const Fit& as_printed, View view,
                   Typefaces& typefaces) {
    // The picture is the same whatever the size of the page's text.
    Sheet sheet = *maze.plan.sheet;
    sheet.font_size = Sheet().font_size;
    Canvas canvas(pack, sheet, typefaces);
    // With and without the route, the maze stands in the same place.
    const double border = std::max({0.625 * lone_cell, Figure(canvas, maze, View::key, true).border().height,
                                    Figure(canvas, maze, View::puzzle, true).border().height});
    const Size extent = maze.artwork.bounds.size();
    canvas.page.size = {extent.width * lone_cell + 2 * border, extent.height * lone_cell + 2 * border};
    Figure(canvas, maze, view, true)
        .draw(
            {0, 0, canvas.page.size.width, canvas.page.size.height}, lone_cell,
            maze.plan.wall ? as_printed.wall * lone_cell / as_printed.cell : wall_for(maze.plan, lone_cell));
    return std::move(canvas.page);
}

}  // namespace mazepress
