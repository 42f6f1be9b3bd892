#include "compiler/plan/select/ladder.hpp"

#include "compiler/plan/select/sizing.hpp"
#include "core/design/design.hpp"

namespace mazepress {
namespace {

constexpr int probes = 9;
constexpr Level no_puzzle = -10'000;
constexpr std::size_t most_cells = 20'000;
constexpr int tries_on_nearest_rung = 40;
constexpr Level near_enough = 50;
constexpr std::size_t smooth_stride = 4;

// A level a little beyond the finest comfortable grid is still looked for there first.
// The cell allows 5% for instructions, so that the page does not fall under 5 mm.
constexpr double roomy_cell = 5.25;
constexpr Level roomy_reach = 60;
constexpr int tries_on_roomy_rung = 400;

/// An outline of fewer cells cannot be recognised or, if it is smooth, makes no maze.
bool shows_its_shape(const Grid* grid) {
    return grid && grid->size() >= (grid->tracery ? 16 : 40);
}

}  // namespace

void Ladders::add_rungs(Ladder& ladder) {
    const Size room = ladder.room;
    GridSpec grid = ladder.family->grid;
    for (int across = 2; across <= 2 * most_columns; ++across) {
        const double cell = std::max(std::min(room.width, room.height) / across, ladder.least_cell);
        grid.size = grid_filling(grid, room, cell);
        const bool too_large = grid.shape->cells(grid.size) > most_cells;
        if (too_large && !ladder.rungs.empty()) break;
        const bool is_new = ladder.rungs.empty() || ladder.rungs.back().size != grid.size;
        const bool last_chance = ladder.rungs.empty() && (cell == ladder.least_cell || too_large);
        // Smooth grids are slow to make, so they are not looked at once a few have been large enough.
        const bool is_sure = !grid.outline || (grid.is_smooth() && ladder.rungs.size() >= 3);
        if (last_chance || (is_new && (is_sure || shows_its_shape(grids_.find(grid).get())))) {
            ladder.rungs.push_back({grid.size, cell});
        }
        if (cell == ladder.least_cell) break;
    }
}

Ladders::Family& Ladders::family_of(const PlannedMaze& maze) {
    const GridSpec grid{maze.grid.shape, {}, maze.grid.outline};
    const PuzzleKind* kind = &maze.kind->yardstick();
    for (Family& family : families_) {
        if (family.grid == grid && family.recipe == maze.recipe && family.kind == kind) return family;
    }
    return families_.emplace_back(Family{grid, maze.recipe, kind});
}

Ladders::Ladder& Ladders::ladder_for(const PlannedMaze& maze) {
    const Size room = nominal_room(maze);
    const double least_cell = maze.cell.value_or(std::max(*maze.sheet->maze.min_cell, 0.5));
    const Family* family = &family_of(maze);
    for (Ladder& ladder : ladders_) {
        if (ladder.room == room && ladder.least_cell == least_cell && ladder.family == family) {
            return ladder;
        }
    }
    Ladder& ladder = ladders_.emplace_back(Ladder{family, room, least_cell});
    add_rungs(ladder);
    return ladder;
}

Level Ladders::typical_level(const PlannedMaze& maze, GridSize size, int twist) {
    Family& family = family_of(maze);
    if (const auto known = family.typical_levels.find({size, twist}); known != family.typical_levels.end())
        return known->second;
    std::vector<Level> levels;
    for (int number = 1; number <= probes; ++number) {
        const std::string seed = "probe-" + std::to_string(number) + twist_ending(twist);
        const Puzzle puzzle = family.kind->make_solved(grids_.get(maze, size), family.recipe, seed);
        levels.push_back(puzzle.route.empty() ? no_puzzle : family.kind->measure(puzzle));
    }
    std::ranges::sort(levels);
    return family.typical_levels[{size, twist}] = levels[probes / 2];
}

bool Ladders::grid_suits_kind(const PlannedMaze& maze) {
    return !maze.kind->is_choosy() || typical_level(maze, maze.grid.size) != no_puzzle;
}

bool Ladders::grid_suits_target(const PlannedMaze& maze) {
    return maze.grid.shape->cells(maze.grid.size) <= most_cells &&
           std::abs(typical_level(maze, maze.grid.size) - maze.target->aim) <= near_enough;
}

void Ladders::size_for_target(PlannedMaze& maze) {
    const Ladder& ladder = ladder_for(maze);
    Target& target = *maze.target;
    const std::size_t top = ladder.rungs.size() - 1;
    const auto level = [&](std::size_t rung) { return typical_level(maze, ladder.rungs[rung].size); };
    const auto size = [&](std::size_t rung) { return ladder.rungs[rung].size; };

    std::size_t bottom = 0;
    while (bottom < top && level(bottom) == no_puzzle) ++bottom;
    std::size_t rung = bottom;
    if (maze.grid.is_smooth()) {
        while (rung + smooth_stride < top && level(rung + smooth_stride) < target.aim) rung += smooth_stride;
    }
    while (rung < top && level(rung) < target.aim) ++rung;
    // Only a search at an end of the ladder can fail, and its message needs the other end.
    target.reach = {level(bottom), rung == bottom ? level(top) : level(rung)};
    if (maze.recipe.is_designed() && target.aim > target.reach.high)
        target.reach.high = std::max(target.reach.high, typical_level(maze, size(top), most_twist));
    if (rung > 0 && target.aim - level(rung - 1) < level(rung) - target.aim) --rung;
    target.later_sizes = {size(rung), size(rung > 0 ? rung - 1 : 0), size(std::min(rung + 1, top))};
    target.tries_on_first_size = tries_on_nearest_rung;

    std::size_t roomy = rung;
    while (roomy > 0 && ladder.rungs[roomy].cell < roomy_cell) --roomy;
    if (roomy != rung && target.aim <= level(roomy) + roomy_reach) {
        rung = roomy;
        target.tries_on_first_size = tries_on_roomy_rung;
    }
    maze.grid.size = size(rung);
}

}  // namespace mazepress
