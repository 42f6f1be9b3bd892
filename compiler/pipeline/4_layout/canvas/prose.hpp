#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

/// Running text, in which each line of the phrase is a paragraph.
class Prose {
public:
    /// Sets the text in the largest of the style's sizes at which it fits in `room`. Throws a Problem with
    /// `hint` if there is none.
    Prose(Canvas& canvas, const Phrase& phrase, const Style& style, Size room, const Message& hint);

    double height() const { return height_; }
    void draw(Canvas& canvas, const Box& box, Align align) const;

private:
    struct Placed {
        Block block;
        double top;
    };

    void set(Canvas& canvas, const Phrase& phrase, const Style& style, double width);

    std::vector<Placed> paragraphs_;
    double height_ = 0;
};

}  // namespace mazepress
