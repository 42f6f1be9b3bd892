#include "compiler/pipeline/4_layout/book/lessons.hpp"

#include "compiler/activities/reveal/reveal.hpp"

namespace mazepress {

std::vector<std::vector<Kind>> lessons_of(const Plan& plan) {
    std::vector<Kind> kinds{plain_maze()};
    for (const PlannedMaze& maze : plan.mazes) {
        const Description& puzzle = maze.kind->describe();
        const auto is_alike = [&](const Kind& kind) { return kind->describe().rule == puzzle.rule; };
        if (puzzle.example && std::ranges::none_of(kinds, is_alike))
            kinds.push_back(puzzle.secret.empty() ? maze.kind : any_reveal_puzzle());
    }
    // A book's page count must not depend on a font, so the room is reckoned from the paper alone.
    constexpr double margins = 45;
    constexpr double heading_and_note = 35;
    constexpr double lesson = 27;
    const Sheet& sheet = *plan.batches.front().sheet;
    const double scale = std::max(1.0, *sheet.look.style.font_size / (11 * point));
    const double narrowness = std::max(1.0, 150 * scale / sheet.page.size().width);
    const auto most = static_cast<std::size_t>(std::max(
        1.0,
        (sheet.page.size().height - margins - heading_and_note * scale) / (lesson * scale * narrowness)));
    std::vector<std::vector<Kind>> pages((kinds.size() + most - 1) / most);
    for (std::size_t index = 0; index < kinds.size(); ++index)
        pages[index * pages.size() / kinds.size()].push_back(kinds[index]);
    return pages;
}

}  // namespace mazepress
