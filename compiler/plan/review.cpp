#include "compiler/plan/review.hpp"

#include <fmt/format.h>

#include <map>
#include <unordered_map>

#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

void warn_of_lost_pieces(const std::vector<CarvedMaze>& mazes, Diagnostics& diagnostics) {
    std::set<std::pair<const Sheet*, const Outline*>> warned;
    for (const CarvedMaze& carved : mazes) {
        const PlannedMaze& maze = carved.plan;
        const std::size_t lost = carved.largest_lost_piece;
        const bool is_crumb = lost < 4 || 50 * lost < carved.figures.cells;
        if (is_crumb || !warned.emplace(maze.sheet, maze.grid.outline.get()).second) continue;
        const Outline& outline = *maze.grid.outline;
        diagnostics.warning(
            maze.sheet->maze.outlines[0].at,
            fmt::format("maze {} leaves out a piece of {} that is not joined to the rest of the outline {}",
                        maze.number, counted(lost, "cell"), quote(outline.name + outline.text)),
            "a maze is one piece: join the pieces, or use more cells if they meet at a narrow neck");
    }
}

void warn_of_repeats(const std::vector<CarvedMaze>& mazes, Diagnostics& diagnostics) {
    struct Repeats {
        const PlannedMaze* first;
        std::size_t original;
        std::size_t count;
    };
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    std::map<const Sheet*, Repeats> repeats;
    for (const CarvedMaze& maze : mazes) {
        const auto [earlier, is_new] = numbers.emplace(maze.fingerprint, maze.plan.number);
        if (!is_new) {
            ++repeats.try_emplace(maze.plan.sheet, Repeats{&maze.plan, earlier->second, 0})
                  .first->second.count;
        }
    }
    for (const auto& [sheet, found] : repeats) {
        const std::string others =
            found.count > 1 ? fmt::format(", and this sheet has {}", counted(found.count - 1, "more repeat"))
                            : "";
        diagnostics.warning(
            sheet->maze.seed.at.or_else(sheet->at),
            fmt::format("maze {} is the same as maze {}{}", found.first->number, found.original, others),
            fmt::format("use another seed or a larger grid, or write 'reroll: [{}]' at the top level",
                        found.first->number));
    }
}

}  // namespace

void review(const std::vector<CarvedMaze>& mazes, Diagnostics& diagnostics) {
    warn_of_repeats(mazes, diagnostics);
    warn_of_lost_pieces(mazes, diagnostics);
}

}  // namespace mazepress
