#include "compiler/graphics/text/paragraph.hpp"

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

// Room for an accented capital and for a descender, in ems, so that most lines are equally tall.
constexpr double usual_ascent = 0.98;
constexpr double usual_descent = 0.28;

constexpr std::size_t most_lines_to_even = 3;
constexpr int narrowing_steps = 8;
constexpr double narrowing_per_step = 0.05;  ///< A share of the full width.

class LineBreaker {
public:
    LineBreaker(Typeface& face, std::string_view text, Breaks breaks)
        : face_(face), text_(text), breaks_(breaks), direction_(direction_of(text)) {}

    Line shape(std::string_view text) const { return face_.shape(text, direction_); }

    /// Breaks the text into lines no wider than `width` ems.
    std::vector<Line> wrap(double width) const {
        std::vector<Line> lines;
        for (std::size_t start = 0; start <= text_.size();) {
            const std::size_t end = std::min(text_.find('\n', start), text_.size());
            const std::string words = spaced(text_.substr(start, end - start));
            add_lines(trimmed(words), width, lines);
            start = end + 1;
        }
        return lines;
    }

    /// The offsets at which a line may end, before any spaces there.
    std::vector<std::size_t> word_ends(std::string_view text) const {
        std::vector<std::size_t> ends;
        if (breaks_ == Breaks::unicode) {
            for (const std::size_t start : line_starts(text))
                ends.push_back(text.substr(0, start).find_last_not_of(' ') + 1);
            return ends;
        }
        for (std::size_t end = 0; end < text.size();)
            ends.push_back(end = std::min(text.find(' ', end + 1), text.size()));
        return ends;
    }

    /// How many bytes fit in `width` ems: whole words if the first fits, or else at least one character.
    std::size_t fitting_bytes(std::string_view text, double width) const {
        const auto fits = [&](std::size_t bytes) { return reach(shape(text.substr(0, bytes))) <= width; };
        std::size_t taken = 0;
        const std::vector<std::size_t> ends = word_ends(text);
        for (const std::size_t end : ends) {
            if (!fits(end)) break;
            taken = end;
        }
        if (taken > 0 || text.empty()) return taken;
        for (const std::string& letter : graphemes(text.substr(0, ends.front()))) {
            if (taken > 0 && !fits(taken + letter.size())) break;
            taken += letter.size();
        }
        return taken;
    }

    static std::string spaced(std::string_view text) {
        std::string result(text);
        std::ranges::replace_if(
            result, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
        return result;
    }

private:
    void add_lines(std::string_view rest, double width, std::vector<Line>& lines) const {
        // To find where words end takes longer than to shape them all.
        if (Line whole = shape(rest); reach(whole) <= width) return lines.push_back(std::move(whole));
        do {
            const std::size_t taken = fitting_bytes(rest, width);
            // A dotted list breaks at a dot, if there is one late enough in the line.
            const std::size_t dot = taken < rest.size() ? rest.rfind(list_dot, taken) : 0;
            const bool at_dot = dot != std::string_view::npos && dot > taken / 2;
            lines.push_back(shape(trimmed(rest.substr(0, at_dot ? dot : taken))));
            rest = trimmed(rest.substr(at_dot ? dot + list_dot.size() : taken));
        } while (!rest.empty());
    }

    Typeface& face_;
    std::string_view text_;
    Breaks breaks_;
    Direction direction_;
};

Paragraph measured(std::vector<Line> lines, double size) {
    Paragraph paragraph{std::move(lines), size, 0, usual_ascent * size, usual_descent * size};
    for (const Line& line : paragraph.lines) {
        paragraph.width = std::max(paragraph.width, reach(line) * size);
        paragraph.ascent = std::max(paragraph.ascent, -line.ink.top * size);
        paragraph.descent = std::max(paragraph.descent, line.ink.bottom * size);
    }
    return paragraph;
}

Paragraph one_line(Line line, double size) {
    std::vector<Line> lines;
    lines.push_back(std::move(line));
    return measured(std::move(lines), size);
}

}  // namespace

Paragraph set_paragraph(Typeface& face, std::string_view text, double size, double least_size, double width,
                        Wrap wrap) {
    text = trimmed(text);
    if (text.empty()) return {};
    const LineBreaker breaker(face, text, wrap.breaks);
    if (text.find_first_of("\n\t") == std::string_view::npos) {
        Line line = breaker.shape(text);
        const double fitting_size = std::min(size, width / std::max(reach(line), 1e-9));
        if (fitting_size >= least_size) return one_line(std::move(line), fitting_size);
        size = least_size;
    }
    std::vector<Line> lines = breaker.wrap(width / size);

    // A narrower measure that needs no more lines evens them out, and leaves no word on its own.
    const bool has_many_words = breaker.word_ends(text).size() > 2 * lines.size();
    const bool evens_out = wrap.even && has_many_words && lines.size() <= most_lines_to_even;
    for (int step = 1; evens_out && step <= narrowing_steps; ++step) {
        std::vector<Line> narrower = breaker.wrap(width / size * (1 - narrowing_per_step * step));
        if (narrower.size() != lines.size()) break;
        lines = std::move(narrower);
    }
    return measured(std::move(lines), size);
}

Paragraph set_clipped(Typeface& face, std::string_view text, double size, double width) {
    const std::string flat = LineBreaker::spaced(trimmed(text));
    if (flat.empty()) return {};
    const LineBreaker breaker(face, flat, Breaks::unicode);
    Line line = breaker.shape(flat);
    if (reach(line) * size > width) {
        const std::string_view ellipsis = "…";
        const std::size_t taken = breaker.fitting_bytes(flat, width / size - reach(breaker.shape(ellipsis)));
        line = breaker.shape(flat.substr(0, taken).append(ellipsis));
    }
    return reach(line) * size > width ? Paragraph{} : one_line(std::move(line), size);
}

}  // namespace mazepress
