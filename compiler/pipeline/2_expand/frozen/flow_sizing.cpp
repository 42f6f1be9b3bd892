#include "compiler/pipeline/2_expand/frozen/flow_sizing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "compiler/pipeline/2_expand/frozen/flows.hpp"
#include "compiler/pipeline/2_expand/frozen/sizing.hpp"

namespace mazepress {
namespace {

struct Typical {
    double cells;
    double level;
};

/// The designer's usual level on flowing grids, over all the textures and a range of pictures.
constexpr auto typical_levels = std::to_array<Typical>({{16, 70},
                                                        {45, 215},
                                                        {105, 350},
                                                        {240, 500},
                                                        {520, 618},
                                                        {1000, 710},
                                                        {1700, 790},
                                                        {4000, 910},
                                                        {14'000, 1090}});

/// Reads the table from one column to the other. It stops at the table's ends.
double typical(double Typical::*wanted, double Typical::*known, double value) {
    value = std::clamp(value, typical_levels.front().*known, typical_levels.back().*known);
    std::size_t row = 1;
    while (typical_levels[row].*known < value) ++row;
    const Typical& low = typical_levels[row - 1];
    const Typical& high = typical_levels[row];
    return low.*wanted + (high.*wanted - low.*wanted) * (value - low.*known) / (high.*known - low.*known);
}

Level level_of_cells(double cells) {
    return static_cast<Level>(typical(&Typical::level, &Typical::cells, cells));
}

/// An age's level gives way before its picture gets too coarse.
double largest_cell_for(const PlannedMaze& maze, Size room) {
    const double fewest_squares = maze.target->gives_way ? 130 : 30;
    return std::sqrt(room.width * room.height / fewest_squares);
}

}  // namespace

void size_flow_for_target(PlannedMaze& maze, GridCache& grids) {
    constexpr int most_corrections = 4;
    constexpr double near_enough = 0.06;
    constexpr double largest_correction = 1.4;
    constexpr Level reach_of_a_twist = 30;
    constexpr int tries_on_first_size = 24;

    Target& target = *maze.target;
    const Size room = nominal_room(maze);
    const double least = least_cell_for(maze);
    const double largest = std::max(least, largest_cell_for(maze, room));
    const auto size_with = [&](double cell) {
        return grid_filling(maze.grid, room, std::clamp(cell, least, largest));
    };
    const double wanted = typical(&Typical::cells, &Typical::level, target.aim);

    double cell = std::clamp(usual_flowing_cell, least, largest);
    double cells = expected_cells(maze.grid.sized(size_with(cell)));
    const auto correct = [&](double factor) {
        const double before = std::exchange(cell, std::clamp(cell * factor, least, largest));
        cells *= before * before / (cell * cell);
    };
    correct(std::sqrt(cells / wanted));
    for (int round = 0; round < most_corrections && !is_predictable(maze.grid.sized(size_with(cell)));
         ++round) {
        cells = grids.cells_of(maze.grid.sized(size_with(cell)));
        const double factor = std::sqrt(cells / wanted);
        if (std::abs(factor - 1) < near_enough) break;
        correct(std::clamp(factor, 1 / largest_correction, largest_correction));
    }

    const auto level_with = [&](double other) {
        return level_of_cells(cells * cell * cell / (other * other));
    };
    target.reach = {level_with(largest) - reach_of_a_twist, level_with(least) + reach_of_a_twist};
    maze.grid.size = size_with(cell);
    // A picture with many details can be most of a level easier than the table says.
    target.later_sizes = {maze.grid.size};
    for (const double factor : {0.88, 1.13, 0.78, 0.68, 1.28}) {
        if (!target.gives_way || factor < 1) target.later_sizes.push_back(size_with(factor * cell));
    }
    target.tries_on_first_size = tries_on_first_size;
}

}  // namespace mazepress
