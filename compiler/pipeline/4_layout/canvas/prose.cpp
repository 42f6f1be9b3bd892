#include "compiler/pipeline/4_layout/canvas/prose.hpp"

#include "compiler/foundation/words/words.hpp"

namespace mazepress {
Prose::Prose(Canvas& canvas, const Phrase& phrase, const Style& style, Size room, const Message& hint) {
    constexpr double step = 0.96;
    Style tried = style;
    while (true) {
        tried.least_size = tried.size;
        set(canvas, phrase, tried, room.width);
        if (height_ <= std::max(room.height, 0.0)) return;
        if (tried.size <= style.least_size) throw Problem(phrase.at, "text-does-not-fit"_msg(hint));
        tried.size = std::max(step * tried.size, style.least_size);
    }
}

void Prose::set(Canvas& canvas, const Phrase& phrase, const Style& style, double width) {
    constexpr double between_lines = 0.14;
    constexpr double between_paragraphs = 0.6;
    paragraphs_.clear();
    height_ = 0;
    const char* last_end = phrase->data();
    for (const std::string_view text : split(*phrase, '\n')) {
        Block block = canvas.set({std::string(text), phrase.at}, style, width);
        block.descent += between_lines * block.size;
        // Short lines in a row are a list or a verse.
        const bool stands_apart =
            !paragraphs_.empty() && (std::count(last_end, text.data(), '\n') > 1 || block.lines.size() > 1 ||
                                     paragraphs_.back().block.lines.size() > 1);
        const double top = height_ + (stands_apart ? between_paragraphs * block.size : 0);
        height_ = top + block.height();
        last_end = text.data() + text.size();
        paragraphs_.push_back({std::move(block), top});
    }
}

void Prose::draw(Canvas& canvas, const Box& box, Align align) const {
    for (const auto& [block, top] : paragraphs_)
        canvas.write(block, box.left, box.right, box.top + top, align);
}

}  // namespace mazepress
