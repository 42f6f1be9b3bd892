#include "compiler/pipeline/4_layout/canvas/lettering.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

// These are in ems.
constexpr double capital_height = 0.72;
constexpr double least_descent = 0.06;
constexpr double between_poster_lines = 0.08;
constexpr double raised_depth = 0.045;
constexpr double raised_rim = 0.028;

struct PosterLine {
    Line line;
    double size;
};

struct Poster {
    std::vector<PosterLine> lines;
    double height = 0;
    double merit = 0;
};

/// Each line takes at least the height of a capital, so that small letters do not crowd.
double depth_of(const Line& line) {
    return std::max(capital_height, -line.ink.top) + std::max(least_descent, line.ink.bottom);
}

Poster poster_of(const std::vector<Line>& lines, Size room, double most_size, double most_contrast,
                 double edge) {
    const auto filling = [&](const Line& line) { return room.width / (line.ink.width() + 2 * edge + 1e-6); };
    const double least = filling(std::ranges::min(lines, {}, filling));
    Poster poster;
    for (const Line& line : lines) {
        const double size = std::min({filling(line), most_contrast * least, most_size});
        poster.height +=
            size * (depth_of(line) + 2 * edge + (poster.lines.empty() ? 0 : between_poster_lines));
        poster.lines.push_back({line, size});
    }
    const double scale = std::min(1.0, room.height / poster.height);
    poster.height *= scale;
    for (PosterLine& one : poster.lines) one.size *= scale;
    // The area that its letters cover.
    for (const PosterLine& one : poster.lines) poster.merit += one.size * one.size * one.line.ink.width();
    return poster;
}

}  // namespace

void letter(Canvas& canvas, const Line& line, Point origin, double size, const Lettering& lettering,
            Point heading) {
    if (lettering.outline) {
        const Transform frame =
            Text{line, origin, size, {}, heading}.frame() * Transform{{size, 0}, {0, size}};
        const auto shapes = std::make_shared<const Path>(outline_of(line).transformed(frame));
        const double width = std::max(thinnest_line, 2 * outline_depth * size);
        if (lettering.is_raised) {
            const Placement below{{0, raised_depth * size}};
            for (const Placement& placement : {below, Placement{}})
                canvas.stroke(shapes, placement, width + 2 * raised_rim * size, white);
            canvas.stroke(shapes, below, width, *lettering.outline);
        }
        canvas.stroke(shapes, {}, width, *lettering.outline);
    }
    canvas.text(line, origin, size, lettering.colour, heading);
}

Box letter_to_fill(Canvas& canvas, const Phrase& phrase, const Box& box, double most_size,
                   const Lettering& lettering) {
    if (trimmed(*phrase).empty()) return Box::around(box.centre(), {});
    const Style style{20, 20, lettering.weight, black, {.even = false}, lettering.voice};
    const auto lines_at = [&](double width) {
        std::vector<Line> lines = canvas.set(phrase, style, width).lines;
        std::erase_if(lines, [](const Line& line) { return line.ink.width() <= 0; });
        return lines;
    };
    const double edge = (lettering.outline ? outline_depth : 0) + (lettering.is_raised ? raised_rim : 0);
    const double most_contrast = lettering.weight == Weight::bold && !lettering.is_one_size ? 1.9 : 1;
    double longest_word = 0;
    for (std::size_t start = 0; const std::size_t end : line_starts(*phrase)) {
        longest_word =
            std::max(longest_word,
                     canvas.set({phrase->substr(start, end - start), phrase.at}, style, unbounded).width);
        start = end;
    }

    constexpr double least_gain_of_a_line = 1.08;
    constexpr double narrowing = 0.94;
    Poster best;
    for (double width = canvas.set(phrase, style, unbounded).width + 0.01; width > longest_word;) {
        const std::vector<Line> lines = lines_at(width);
        if (lines.empty()) break;
        Poster poster = poster_of(lines, box.size(), most_size, most_contrast, edge);

        if (poster.merit > (lines.size() > best.lines.size() ? least_gain_of_a_line : 1) * best.merit)
            best = std::move(poster);
        width = width <= longest_word + 0.01 ? 0 : std::max(narrowing * width, longest_word + 0.01);
    }
    Box ink = Box::around(box.centre(), {0, best.height});
    double y = ink.top;
    for (const auto& [line, size] : best.lines) {
        if (size < least_type) throw Problem(phrase.at, "cover-text-too-long"_msg);
        if (y > ink.top) y += size * between_poster_lines;
        letter(canvas, line,
               {box.centre().x - size * line.ink.centre().x,
                y + size * (edge + std::max(capital_height, -line.ink.top))},
               size, lettering);
        y += size * (depth_of(line) + 2 * edge);
        ink = ink.joined(Box::around(box.centre(), {size * line.ink.width(), 0}));
    }
    return ink;
}

}  // namespace mazepress
