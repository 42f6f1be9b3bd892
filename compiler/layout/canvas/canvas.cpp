#include "compiler/layout/canvas/canvas.hpp"

#include <fmt/format.h>

namespace mazepress {

Block Canvas::checked(Paragraph paragraph, const Phrase& phrase, const Style& style) {
    for (const Line& line : paragraph.lines) {
        if (line.missing != 0) {
            report(sheet_, "", missing_character(line.missing, phrase.at.or_else(sheet_.at)).diagnostic());
        }
    }
    return {std::move(paragraph), style.grey};
}

Block Canvas::set(const Phrase& phrase, const Style& style, double width) {
    if (phrase->empty()) return {};
    Paragraph paragraph = width > 0 ? set_paragraph(face(style), *phrase, type_size(style.size),
                                                    type_size(style.least_size), width, style.wrap)
                                    : Paragraph{};
    if (paragraph.width > width + 1e-6) fail_for_room("its text");
    return checked(std::move(paragraph), phrase, style);
}

Block Canvas::set_clipped(const Phrase& phrase, const Style& style, double width) {
    return checked(mazepress::set_clipped(face(style), *phrase, type_size(style.size), width), phrase, style);
}

void Canvas::write(Block block, double left, double right, double top, Align align) {
    const double share = align == Align::centre ? 0.5 : static_cast<double>(align == Align::right);
    double baseline = top + block.ascent;
    for (Line& line : block.lines) {
        const double x =
            left + share * (right - left - reach(line) * block.size) - reach_left(line) * block.size;
        if (!line.runs.empty()) {
            page.texts.push_back({std::move(line), {x, baseline}, block.size, block.grey});
        }
        baseline += block.leading();
    }
}

void Canvas::disc(Point centre, double diameter, Grey grey) {
    // Some printers skip a line of no length, and viewers snap a level one to their pixels, which squashes
    // it.
    const Point nudge{0.004, 0.004};
    page.rules.push_back({centre - nudge, centre + nudge, std::max(diameter, thinnest_line), grey, true});
}

void Canvas::square(Point centre, double side, Grey grey) {
    const Point half{side / 2, 0.002};  // Not level, as above.
    page.rules.push_back({centre - half, centre + half, std::max(side, thinnest_line), grey, false});
}

void Canvas::fail_for_room(std::string_view for_what) const {
    throw Problem(sheet_.margin.at.or_else(sheet_.paper.at).or_else(sheet_.at),
                  fmt::format("this page has no room for {}", for_what),
                  "use larger paper, smaller margins, less or smaller text, or fewer mazes to a page");
}

}  // namespace mazepress
