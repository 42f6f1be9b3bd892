#include "compiler/cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/foundation/diagnostics/catalogue.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

constexpr std::chrono::milliseconds between_redraws{80};
constexpr std::size_t most_shown = 100;  ///< The most messages of each severity.
constexpr std::size_t context_bytes = 80;

std::size_t character_start(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && (text[offset] & 0xC0) == 0x80) --offset;
    return std::min(offset, text.size());
}

std::string_view colour_of(Severity severity) {
    if (severity == Severity::error) return "1;31";
    return severity == Severity::warning ? "1;33" : "1;36";
}

}  // namespace

std::string Console::painted(std::string_view text, std::string_view code) const {
    return screen_.has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

/// The source line, cut down if it is long, with a caret under the place.
std::string Console::excerpt(Position at, std::string_view colour) const {
    const std::string_view line = at.source->line_text(at.line());
    const std::size_t start = at.offset - at.source->line_start(at.line());
    const std::size_t from = character_start(line, start > context_bytes ? start - context_bytes / 2 : 0);
    const std::size_t to = character_start(line, start + context_bytes);
    const std::string before = (from > 0 ? "..." : "") + printable(line.substr(from, start - from));
    const std::size_t marked = display_width(printable(line.substr(
        start, character_start(line, std::min<std::size_t>(start + at.length, to)) - std::min(start, to))));
    const std::string caret = "^" + std::string(std::clamp<std::size_t>(marked, 1, context_bytes) - 1, '~');
    return fmt::format("{:>5} | {}{}{}\n      | {:{}}{}\n", at.line(), before,
                       printable(line.substr(start, to - std::min(start, to))), to < line.size() ? "..." : "",
                       "", display_width(before), painted(caret, colour));
}

void Console::show(const Diagnostic& diagnostic) {
    if (quiet_ && diagnostic.severity == Severity::note) return;
    clear_progress();
    const Position at = diagnostic.at;
    const std::string place =
        at ? fmt::format("{}:{}:{}:", printable(at.source->name()), at.line(), at.column()) : "mazepress:";
    const std::string_view colour = colour_of(diagnostic.severity);
    std::string text = fmt::format("{} {} {}\n", painted(place, "1"),
                                   painted(fmt::format("{}:", name_of(diagnostic.severity)), colour),
                                   printable(diagnostic.text()));
    if (at && !at.is_whole_file()) text += excerpt(at, colour);
    if (const std::string hint = hint_of(diagnostic.message); !hint.empty())
        text += fmt::format("      = {} {}\n", painted("hint:", "1;32"), printable(hint));
    screen_.write(text);
}

void Console::show(const Diagnostics& diagnostics) {
    std::array<std::size_t, 3> shown{};
    std::size_t left_out = 0;
    for (const Diagnostic& diagnostic : diagnostics.sorted()) {
        if (++shown[static_cast<std::size_t>(diagnostic.severity)] <= most_shown) {
            show(diagnostic);
        } else {
            ++left_out;
        }
    }
    if (left_out > 0)
        screen_.write(fmt::format("mazepress: {} not shown\n", counted(left_out, "more message")));
}

void Console::say(std::string_view text) {
    clear_progress();
    if (!quiet_) screen_.write(printable(text) + "\n");
}

void Console::show_progress(std::string_view stage, std::size_t done, std::size_t total) {
    if (quiet_ || !screen_.redraws) return;
    const Screen::Time now = screen_.now();
    if (now - started_ < patience || now - last_drawn_ < between_redraws) return;
    last_drawn_ = now;
    bar_showing_ = true;
    constexpr std::size_t width = 30;
    screen_.write(fmt::format("\r{:<16}[{:<{}}] {}/{}\x1b[K", stage, std::string(width * done / total, '#'),
                              width, done, total));
}

void Console::clear_progress() {
    if (std::exchange(bar_showing_, false)) screen_.write("\r\x1b[K");
}

}  // namespace mazepress
