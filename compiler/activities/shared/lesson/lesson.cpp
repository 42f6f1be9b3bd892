#include "compiler/activities/shared/lesson/lesson.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {
namespace {

/// How many times larger a lesson's cells are for the sheet's print. They grow from 13 pt to 26 pt.
double enlargement(const PageShare& share) {
    return std::clamp(share.font_size / (13 * point), 1.0, 2.0);
}

}  // namespace

Size Lesson::set_aside(const PageShare& share) const {
    constexpr double words_of_a_page = 80;
    return {0, words_of_a_page * (enlargement(share) - 1)};
}

std::optional<double> Lesson::usual_cell(const PageShare& share) const {
    constexpr int fluent_age = 7;
    constexpr double for_a_beginner = 1.25;
    constexpr double fewest_across = 5;
    if (share.age && *share.age < fluent_age && share.mazes_per_page == 1)
        return for_a_beginner * cells_.alone;

    // In large print the cells grow, as long as a few still fit.
    const double cell = share.scaled_cell(cells_.alone, cells_.least);
    const double largest = std::min(share.room.width, share.room.height) / fewest_across;
    return std::max(cell, std::min(cell * enlargement(share), largest));
}

void Lesson::check_grid(const SizedGrid& grid, const PageShare& /*share*/) const {
    constexpr std::size_t most_readable_cells = 1600;
    if (grid.shape.cells(grid.size) <= most_readable_cells) return;
    throw Problem(grid.sized_at,
                  "lesson-grid-too-large"_msg(grid_phrase(grid.size), most_readable_cells, name()));
}

Puzzle Lesson::make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const {
    Puzzle puzzle{Maze(grid), choose_gates(*grid, recipe.entrance, lots.random)};
    puzzle.route = open_way(puzzle.maze, puzzle.gates, lots.random);
    for (const Gate& gate : puzzle.all_gates()) {
        if (gate.gap) puzzle.maze.open(*gate.gap);
    }
    return puzzle;
}

Marking Lesson::mark(const Puzzle& solved, const std::string& seed, const std::string& language) const {
    constexpr int most_deals = 40;
    Random random(to_utf16(fmt::format("{}/{}", seed, name())));
    Marking marking = deal(solved, language, random);
    for (int deals = 1; marking.is_rude && deals < most_deals; ++deals)
        marking = deal(solved, language, random);
    return marking;
}

void Lesson::add_words(Plate& plate, const std::string& /*language*/) const {
    plate.written_at = at_;
    plate.stamp = name();
    plate.least_cell = cells_.least;
}

}  // namespace mazepress
