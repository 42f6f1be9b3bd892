#include "compiler/pipeline/2_expand/clarity.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/3_select/sizing.hpp"

namespace mazepress {
namespace {

/// In the same proportions.
std::optional<GridSize> least_clear_size(const PlannedMaze& maze) {
    constexpr int most_worth_trying = 200;
    const GridSize size = maze.grid.size;
    const int longer = std::max(size.columns, size.rows);
    const auto scaled = [&](int side) {
        return GridSize{(size.columns * side + longer - 1) / longer,
                        (size.rows * side + longer - 1) / longer};
    };
    for (int side = longer + 1; side <= most_worth_trying; ++side) {
        if (maze.kind->clarity_on(scaled(side)) != Clarity::poor) return scaled(side);
    }
    return std::nullopt;
}

}  // namespace

void refine_for_clarity(PlannedMaze& maze) {
    constexpr double least_cell = 5.2;
    const MazeSettings& settings = maze.sheet->maze;
    if (!maze.usual_cell || maze.cell || settings.columns.given() || settings.rows.given()) return;
    const Size room = nominal_room(maze);
    const double shorter = std::min(room.width, room.height);
    const double least = settings.min_cell.given() ? std::max(1.04 * *settings.min_cell, 1.0) : least_cell;
    for (int across = std::min(maze.grid.size.columns, maze.grid.size.rows) + 1;
         shorter / across >= least && maze.kind->clarity_on(maze.grid.size) != Clarity::good; ++across)
        maze.grid.size = grid_filling(maze.grid, room, shorter / across);
}

void require_clarity(const PlannedMaze& maze) {
    if (maze.kind->clarity_on(maze.grid.size) != Clarity::poor) return;
    const std::string problem = fmt::format("a grid of {} is too coarse to reveal {}",
                                            describe(maze.grid.size), quote(maze.kind->describe().secret));
    const Position at = maze.sheet->maze.kinds.at;
    const std::optional<GridSize> size = least_clear_size(maze);
    if (!size)
        throw Problem(
            at, problem,
            "its lines are too thin for any grid on a page: use a bolder picture or a shorter word");
    const double cell = scale_to_fit(maze.grid.shape->extent(*size), nominal_room(maze));
    std::string hint = fmt::format("'grid: {}' would do", describe(*size));
    if (maze.cell) hint += fmt::format(", in place of '{}'", maze.sheet->maze.cell.given() ? "cell" : "age");
    if (cell < comfortable_cell)
        hint += fmt::format("; its cells are {} mm here, so set 'min_cell' too, or use a wider page",
                            decimal(cell, 1));
    throw Problem(at, problem, hint);
}

}  // namespace mazepress
