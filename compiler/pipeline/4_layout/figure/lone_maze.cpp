#include "compiler/pipeline/4_layout/figure/lone_maze.hpp"

namespace mazepress {

Page lay_out_alone(const Pack& pack, const CarvedMaze& maze, const Fit& as_printed, double cell, View view,
                   Backing backing, Typefaces& typefaces) {
    // The picture is the same whatever the size of the page's text.
    Sheet sheet = *maze.plan.sheet;
    sheet.look.style.font_size = PageStyle().font_size;
    if (backing == Backing::clear) sheet.look.colours.value.page.reset();
    Canvas scrap(pack, sheet, typefaces);
    Figure puzzle(scrap, maze, View::puzzle, true);
    const double for_pictures = puzzle.is_illustrated() ? 1.3 * sheet.page.picture_side() : 0;
    const double for_starts =
        maze.artwork.starts.empty() ? 0 : 2 * std::max(puzzle.border().width, puzzle.border().height);
    const double border = std::max({0.625 * cell, for_pictures + for_starts, puzzle.border().height,
                                    Figure(scrap, maze, View::key, true).border().height});
    const Size extent = inked_size(maze.artwork);
    Box whole{0, 0, extent.width * cell + 2 * border, extent.height * cell + 2 * border};
    // At its printed size it needs no more than its page.
    if (cell == as_printed.cell)
        whole = {0, 0, std::min(whole.right, sheet.page.size().width),
                 std::min(whole.bottom, sheet.page.size().height)};
    const double wall = maze.plan.wall ? as_printed.wall * cell / as_printed.cell : wall_for(maze.plan, cell);
    Canvas canvas(pack, sheet, typefaces, whole.size());
    // Pictures push a maze off centre, and its key must stand in the same place.
    Point shift;
    if (view == View::key && puzzle.is_illustrated())
        shift = puzzle.draw(whole, cell, wall).box.centre() -
                Figure(scrap, maze, view, true).draw(whole, cell, wall).box.centre();
    Figure(canvas, maze, view, true).draw(whole.moved(shift), cell, wall);
    return std::move(canvas).finish().page;
}

}  // namespace mazepress
