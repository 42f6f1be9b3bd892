#include "compiler/plan/trail_marks.hpp"

#include "compiler/unicode/unicode.hpp"
#include "core/puzzle/trail.hpp"

namespace mazepress {
namespace {

/// The slips that someone counting makes: just over and just under. In ones and twos those are on the route,
/// or the same as the last number, so it reaches further.
std::vector<std::string> near_misses(const Trail& trail, std::size_t due) {
    const int right = trail.first + trail.step * static_cast<int>(due);
    const bool stays_positive = right >= 0;
    std::vector<std::string> numbers;
    for (const int slip : {-3, -2, -1, 1, 2, 3}) {
        const bool in_the_table = std::abs(trail.step) > 1 && slip % trail.step == 0;
        if (!in_the_table && slip != -trail.step && (right + slip > 0 || !stays_positive)) {
            numbers.push_back(std::to_string(right + slip));
        }
    }
    return numbers;
}

}  // namespace

std::optional<std::vector<TrailMark>> mark_trail(const PlannedMaze& maze, const Puzzle& puzzle,
                                                 const std::string& seed) {
    const Trail& trail = **maze.sheet->trail;
    const std::vector<std::string>& items = maze.trail->items;
    if (trail_capacity(puzzle) < items.size()) return std::nullopt;
    const TrailSpots spots = place_trail(puzzle, items.size());
    const Grid& grid = puzzle.maze.grid();
    const auto mark = [&](CellId cell, const std::string& text, bool on_route) {
        return TrailMark{grid.centres[cell], grid.clear_radius(cell), text, on_route};
    };
    std::vector<TrailMark> marks;
    for (std::size_t index = 0; index < items.size(); ++index) {
        marks.push_back(mark(spots.items[index], items[index], true));
    }

    Random random(to_utf16(seed + "/trail"));
    for (const DecoySpot& spot : spots.decoys) {
        const std::vector<std::string> misses =
            trail.decoys.empty() ? near_misses(trail, spot.due.front()) : std::vector<std::string>{};
        const std::vector<std::string>& pool = trail.decoys.empty() ? misses : trail.decoys;
        const auto is_due = [&](const std::string& text) {
            return std::ranges::any_of(spot.due, [&](std::size_t due) {
                return due < items.size() && fold_case(items[due]) == fold_case(text);
            });
        };
        const std::size_t start = random.below(pool.size());
        std::size_t skipped = 0;
        while (skipped < pool.size() && is_due(pool[(start + skipped) % pool.size()])) ++skipped;
        if (skipped == pool.size()) return std::nullopt;
        marks.push_back(mark(spot.cell, pool[(start + skipped) % pool.size()], false));
    }
    return marks;
}

}  // namespace mazepress
