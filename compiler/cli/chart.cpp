#include <fmt/format.h>

#include <array>

#include "compiler/cli/details.hpp"

namespace mazepress {
namespace {

constexpr std::size_t widest = 72;
constexpr int most_rows = 10;
constexpr Level one_level = 100;  ///< A Level counts in hundredths.
constexpr Level narrow_range = 4 * one_level;

std::string_view glyph(Level lowest, Level highest, Level floor, Level row_height) {
    static constexpr std::array<std::string_view, 9> eighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int filled = std::clamp((8 * (lowest - floor) + row_height / 2) / row_height, 0, 8);
    if (filled == 0 && 2 * (highest - floor) > row_height) return "░";
    return eighths[static_cast<std::size_t>(filled)];
}

}  // namespace

std::string difficulty_chart(const std::vector<Level>& levels) {
    const auto [least, most] = std::ranges::minmax(levels);
    const Level row_height = most - least < narrow_range
                                 ? one_level / 2
                                 : one_level * (1 + (most - least) / (one_level * most_rows));
    const auto row_floor = [&](Level level) {
        return row_height * static_cast<Level>(std::floor(1.0 * level / row_height));
    };
    const std::size_t bars = std::min(levels.size(), widest);
    const std::size_t bar_width = std::clamp<std::size_t>(widest / bars, 1, 3);

    std::string text = "Difficulty\n";
    for (Level floor = row_floor(most); floor >= row_floor(least - row_height / 4); floor -= row_height) {
        std::string row = fmt::format("{:6.1f} |", 1.0 * (floor + row_height) / one_level);
        for (std::size_t bar = 0; bar < bars; ++bar) {
            const std::size_t first = bar * levels.size() / bars;
            const auto [lowest, highest] = std::ranges::minmax(
                std::span(levels).subspan(first, (bar + 1) * levels.size() / bars - first));
            for (std::size_t column = 0; column < bar_width; ++column) {
                row += glyph(lowest, highest, floor, row_height);
            }
        }
        text += row.erase(row.find_last_not_of(' ') + 1) + "\n";
    }
    return text + fmt::format("  maze  1{:>{}}\n\n", levels.size(), bars * bar_width - 1);
}

}  // namespace mazepress
