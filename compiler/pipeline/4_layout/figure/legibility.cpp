#include "compiler/pipeline/4_layout/figure/legibility.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/2_expand/frozen/sizing.hpp"
#include "core/art/woven_artwork.hpp"

namespace mazepress {
namespace {

constexpr double slack = 1e-5;
constexpr double least_shrinkage = 0.85;

/// Rounded down, so that a size just under a limit never reads as the limit itself.
std::string under(double millimetres) {
    return decimal(std::floor(millimetres * 100 + slack) / 100);
}

std::string what_would_fit(const PlannedMaze& maze, Size room, double cell) {
    if (maze.locked) return "its grid is locked, so use larger paper or release it";
    if (maze.cell && *maze.cell < cell) return fmt::format("use cells of at least {} mm", decimal(cell));
    if (maze.target && maze.target->sizes_grid()) return "ask for a lower difficulty, or use larger paper";
    const GridSize size = grid_filling(maze.grid, room, cell);
    if (!maze.grid.outline && scale_to_fit(maze.grid.shape->extent(size), room) < cell - slack) {
        return "use larger paper or fewer mazes to a page";
    }
    return fmt::format("at {} mm there is room for {}", decimal(cell), describe(size));
}

/// The share of a cell that the guard measures. A weave's pencil has only the road. Plain roads have no
/// crossing to misread, so they may be somewhat narrower.
double guarded_share(const CarvedMaze& maze) {
    if (maze.plan.recipe.weave) return std::min(maze.plate.artwork.corridor, woven_corridor);
    return maze.plate.artwork.roads ? std::min(1.0, maze.plate.artwork.corridor / woven_corridor) : 1;
}

void warn_if_tight(Canvas& canvas, const CarvedMaze& carved, Size room, double cell) {
    const PlannedMaze& maze = carved.plan;
    const Setting<double>& min_cell = maze.sheet->maze.min_cell;
    const double share = guarded_share(carved);
    const double least = min_cell.given() ? *min_cell : comfortable_cell;
    if (share * cell >= least - slack) return;
    const std::string room_for = what_would_fit(maze, room, least / share);
    if (!maze.recipe.weave && cell >= least - slack) {
        return canvas.report(*maze.sheet, Topic::cell_size,
                             {Severity::warning, maze.sized_at,
                              fmt::format("the roads are {} mm, which is tight for a pencil",
                                          under(carved.plate.artwork.corridor * cell)),
                              room_for + "; or set 'style: lines'"});
    }
    const std::string found = maze.recipe.weave
                                  ? fmt::format("the weave's roads are {} mm", under(share * cell))
                                  : fmt::format("the cells are {} mm", under(cell));
    if (min_cell.given()) {
        canvas.report(*maze.sheet, Topic::cell_size,
                      {Severity::warning, maze.sized_at,
                       fmt::format("{}, under the least size of {} mm", found, decimal(least)),
                       room_for + "; or lower 'min_cell'"});
    } else {
        canvas.report(*maze.sheet, Topic::cell_size,
                      {Severity::warning, maze.sized_at, found + ", and under 5 mm is tight for a pencil",
                       room_for + "; or set 'min_cell' to accept small cells"});
    }
}

/// An age sizes the cells, and a road is only a part of its cell.
void warn_if_narrow_for_age(Canvas& canvas, const CarvedMaze& carved, double cell, double wall) {
    const PlannedMaze& maze = carved.plan;
    const Setting<int> age = age_for(maze);
    if (!carved.plate.artwork.roads || !age.given() || carved.plate.least_cell > 0) return;
    const double share = carved.plate.artwork.corridor;
    const double wanted = corridor_for_age(*age);
    // Cells that the rest of the page shrinks have a note of their own.
    if (share * std::max(cell, maze.cell.value_or(0)) - wall >= least_shrinkage * wanted) return;
    canvas.report(*maze.sheet, Topic::cell_size,
                  {Severity::warning, maze.sheet->look.passages.at.or_else(maze.sized_at),
                   fmt::format("the roads are {} mm wide, and a child of {} needs {} mm",
                               decimal(share * cell - wall, 0), *age, decimal(wanted)),
                   fmt::format("{}, or put 'cell: {}mm' in place of the age",
                               maze.recipe.weave ? "leave out 'weave' and 'style'" : "set 'style: lines'",
                               decimal(std::ceil((wanted + wall) / share), 0))});
}

}  // namespace

double least_unwarned_cell(const CarvedMaze& maze) {
    const Setting<double>& min_cell = maze.plan.sheet->maze.min_cell;
    return (min_cell.given() ? *min_cell : comfortable_cell) / guarded_share(maze);
}

void check_puzzle_size(Canvas& canvas, const CarvedMaze& carved, Size room, double cell, double wall) {
    const PlannedMaze& maze = carved.plan;
    const Sheet& sheet = *maze.sheet;
    const Setting<double>& min_cell = sheet.maze.min_cell;
    // A grid sized from the page met the least size there, so it may shrink a little under it and still be
    // printed.
    const bool sized_to_least =
        maze.cell ? *maze.cell >= *min_cell : maze.locked || (maze.target && maze.target->sizes_grid());
    if (cell < *min_cell - slack && !(sized_to_least && cell > least_shrinkage * *min_cell)) {
        canvas.report(sheet, Topic::cell_size,
                      {Severity::error, maze.sized_at,
                       fmt::format("the cells would be {} mm, under the least size of {} mm", under(cell),
                                   decimal(*min_cell)),
                       what_would_fit(maze, room, *min_cell) + "; or lower 'min_cell'"});
    } else {
        warn_if_narrow_for_age(canvas, carved, cell, wall);
        warn_if_tight(canvas, carved, room, cell);
    }
    if (wall > 0.6 * cell * (maze.recipe.weave || carved.plate.artwork.roads ? 0.5 : 1) &&
        cell >= *sheet.maze.min_cell) {
        canvas.report(
            sheet, Topic::wall_width,
            {Severity::error, sheet.look.wall.at.or_else(maze.sized_at),
             fmt::format("walls of {} mm would all but close cells of {} mm", decimal(wall), decimal(cell)),
             "use thinner walls or larger cells"});
    }
    if (const double planned = maze.cell.value_or(sized_to_least ? *sheet.maze.min_cell : 0);
        cell < planned - 0.005 && cell >= least_shrinkage * *sheet.maze.min_cell) {
        canvas.report(
            sheet, Topic::shrunken_cells,
            {Severity::note, maze.sized_at,
             fmt::format("the cells shrink from {} mm to {} mm to make room for the rest of the page",
                         decimal(planned), under(cell)),
             "the maze itself is the same; less text or smaller text leaves it more room"});
    }
}

void check_key_size(Canvas& canvas, const PlannedMaze& maze, double cell) {
    if (cell >= smallest_key_cell) return;
    const Sheet& sheet = *maze.sheet;
    canvas.report(sheet, Topic::key_size,
                  {Severity::warning, sheet.page.answers_per_page.at.or_else(maze.sized_at),
                   fmt::format("a key's cells are {} mm, and under {} mm is too small to read", under(cell),
                               smallest_key_cell),
                   "lower 'answers_per_page'"});
}

void check_resolution(Canvas& canvas, const Setting<PictureName>& name, const Illustration& picture,
                      double side) {
    const double resolution = picture.coarsest.value_or(1) *
                              std::max(picture.bounds.width(), picture.bounds.height()) * inch / side;
    if ((!picture.image && !picture.coarsest) || !*canvas.pack().printer ||
        resolution >= least_press_dots_per_inch)
        return;
    canvas.report(canvas.sheet(), Topic::any,
                  {Severity::warning, name.at,
                   fmt::format("this picture prints at {} dpi, and under 300 dpi looks blurred",
                               decimal(std::floor(resolution), 0)),
                   picture.image ? fmt::format("use one that is at least {} pixels on its longer side",
                                               decimal(std::ceil(side / inch * least_press_dots_per_inch), 0))
                                 : "give the SVG finer bitmaps or fewer effects, or save it as a large PNG"});
}

}  // namespace mazepress
