#include "compiler/pipeline/2_expand/frozen/ladder.hpp"

#include "compiler/pipeline/2_expand/frozen/flow_sizing.hpp"
#include "compiler/pipeline/2_expand/frozen/sizing.hpp"
#include "core/design/design.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_cells = 20'000;
constexpr int tries_on_nearest_rung = 40;
constexpr Level near_enough = 50;
constexpr std::size_t long_stride = 4;

// A level a little beyond the finest comfortable grid is still looked for there first.
// The cell allows 5% for instructions, so that the page does not fall under 5 mm.
constexpr double roomy_cell = 5.25;
constexpr Level roomy_reach = 60;
constexpr int tries_on_roomy_rung = 400;
constexpr int steered_tries_on_roomy_rung = 60;

/// The designer steers a plain maze to its level, so a rougher choice of grid will do.
bool is_steered(const PlannedMaze& maze) {
    return maze.recipe.is_designed() && maze.activity->is_plain();
}

std::size_t probes_for(const PlannedMaze& maze) {
    return is_steered(maze) ? 3 : 9;
}

/// An outline of fewer cells cannot be recognised or, if it is smooth, makes no maze.
bool shows_its_shape(const GridSpec& grid, GridCache& grids) {
    return grids.cells_of(grid) >= (grid.is_smooth() ? 16 : 40);
}

}  // namespace

void Ladders::add_rungs(Ladder& ladder) {
    const auto spec_of = [&](GridSize size) { return ladder.family->grid.sized(size); };
    const auto is_too_large = [&](const Rung& rung) {
        return ladder.family->grid.shape->cells(rung.size) > most_cells;
    };
    std::vector<Rung> candidates;
    for (int across = 2; across <= 2 * most_columns; ++across) {
        const double cell =
            std::max(std::min(ladder.room.width, ladder.room.height) / across, ladder.least_cell);
        candidates.push_back({grid_filling(ladder.family->grid, ladder.room, cell), cell});
        if (cell == ladder.least_cell || is_too_large(candidates.back())) break;
    }
    const GridSpec& kind = ladder.family->grid;
    if (kind.outline && !kind.is_smooth())
        workers_.for_each("sizing", candidates.size() - (is_too_large(candidates.back()) ? 1 : 0),
                          [&](std::size_t at) { grids_.cells_of(spec_of(candidates[at].size)); });
    for (const Rung& rung : candidates) {
        if (is_too_large(rung) && !ladder.rungs.empty()) break;
        const bool is_new = ladder.rungs.empty() || ladder.rungs.back().size != rung.size;
        const bool last_chance =
            ladder.rungs.empty() && (rung.cell == ladder.least_cell || is_too_large(rung));
        // Smooth grids are slow to make, so they are not looked at once a few have been large enough.
        const bool is_sure = (!kind.outline && !kind.flow) || (kind.is_smooth() && ladder.rungs.size() >= 3);
        if (last_chance || (is_new && (is_sure || shows_its_shape(spec_of(rung.size), grids_))))
            ladder.rungs.push_back(rung);
    }
}

Ladders::Family& Ladders::family_of(const PlannedMaze& maze) {
    const GridSpec grid = maze.grid.sized({});
    const Activity* activity = maze.activity->is_plain() ? plain_maze().get() : maze.activity.get();
    for (Family& family : families_) {
        if (family.grid == grid && family.recipe == maze.recipe && family.activity == activity) return family;
    }
    return families_.emplace_back(Family{grid, maze.recipe, activity});
}

Ladders::Ladder& Ladders::ladder_for(const PlannedMaze& maze) {
    const Size room = nominal_room(maze);
    const double least_cell = least_cell_for(maze);
    const Family* family = &family_of(maze);
    for (Ladder& ladder : ladders_) {
        if (ladder.room == room && ladder.least_cell == least_cell && ladder.family == family) return ladder;
    }
    Ladder& ladder = ladders_.emplace_back(Ladder{family, room, least_cell});
    add_rungs(ladder);
    return ladder;
}

Level Ladders::probe(const PlannedMaze& maze, GridSize size, int twist, std::size_t index) const {
    std::optional<Puzzle> made;
    return grids_.level_of(maze, size, "probe-" + std::to_string(index + 1) + seed_ending(twist), made);
}

Level Ladders::typical_level(const PlannedMaze& maze, GridSize size, int twist) {
    const std::size_t probes = probes_for(maze);
    std::vector<Level>& levels = family_of(maze).probes[{size, twist}];
    if (const std::size_t known = levels.size(); known < probes) {
        std::vector<Level> more(probes - known);
        workers_.for_each("sizing", more.size(),
                          [&](std::size_t at) { more[at] = probe(maze, size, twist, known + at); });
        levels.insert(levels.end(), more.begin(), more.end());
        std::ranges::sort(levels);
    }
    return levels[probes / 2];
}

bool Ladders::falls_short(const PlannedMaze& maze, GridSize size, std::vector<Level>& levels) const {
    const std::size_t probes = probes_for(maze);
    for (;; levels.push_back(probe(maze, size, 0, levels.size()))) {
        std::ranges::sort(levels);
        const auto under =
            static_cast<std::size_t>(std::ranges::lower_bound(levels, maze.target->aim) - levels.begin());
        if (std::max(under, levels.size() - under) > probes / 2) return under > probes / 2;
    }
}

std::size_t Ladders::climb(const PlannedMaze& maze, const Ladder& ladder, std::size_t from,
                           std::size_t stride) {
    const std::size_t top = ladder.rungs.size() - 1;
    auto& known = family_of(maze).probes;
    for (; from < top; from += stride) {
        // A rung that is new is probed side by side with those above it, which will most likely be wanted
        // too.
        std::vector<std::pair<GridSize, std::vector<Level>*>> fresh;
        for (std::size_t rung = from; rung < top && fresh.size() < workers_.threads(); rung += stride) {
            const auto [entry, is_new] = known.try_emplace({ladder.rungs[rung].size, 0});
            if (!is_new) break;
            fresh.emplace_back(ladder.rungs[rung].size, &entry->second);
        }
        if (fresh.size() > 1) {
            workers_.for_each("sizing", fresh.size(), [&](std::size_t at) {
                Diagnostics().attempt([&] { falls_short(maze, fresh[at].first, *fresh[at].second); });
            });
        }
        if (!falls_short(maze, ladder.rungs[from].size, known[{ladder.rungs[from].size, 0}])) break;
    }
    return from;
}

bool Ladders::grid_suits_activity(const PlannedMaze& maze) {
    return !maze.activity->is_choosy() || typical_level(maze, maze.grid.size) != no_puzzle;
}

bool Ladders::grid_suits_target(const PlannedMaze& maze) {
    return maze.grid.shape->cells(maze.grid.size) <= most_cells &&
           std::abs(typical_level(maze, maze.grid.size) - maze.target->aim) <= near_enough;
}

void Ladders::size_for_target(PlannedMaze& maze) {
    if (maze.grid.flow && is_steered(maze)) return size_flow_for_target(maze, grids_);
    const Ladder& ladder = ladder_for(maze);
    Target& target = *maze.target;
    const std::size_t top = ladder.rungs.size() - 1;
    const auto level = [&](std::size_t rung) { return typical_level(maze, ladder.rungs[rung].size); };
    const auto size = [&](std::size_t rung) { return ladder.rungs[rung].size; };

    std::size_t bottom = 0;
    while (bottom < top && level(bottom) == no_puzzle) ++bottom;
    std::size_t rung = bottom;
    if (maze.grid.is_smooth() || is_steered(maze))
        rung = climb(maze, ladder, rung + long_stride, long_stride) - long_stride;
    rung = climb(maze, ladder, rung, 1);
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
        target.tries_on_first_size =
            maze.recipe.is_designed() ? steered_tries_on_roomy_rung : tries_on_roomy_rung;
    }
    maze.grid.size = size(rung);
}

}  // namespace mazepress
