#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

struct Lettering {
    Colour colour;
    std::optional<Colour> outline{};
    Weight weight = Weight::bold;
    Voice voice = Voice::plain;
    bool is_raised = false;    ///< Its outline is deeper below, and has a white rim.
    bool is_one_size = false;  ///< A short line is no larger than a long one.
};

/// How far an outline stands out from its letters, in ems.
inline constexpr double outline_depth = 0.07;

/// Writes a line from `origin`, with its outline behind it.
void letter(Canvas& canvas, const Line& line, Point origin, double size, const Lettering& lettering,
            Point heading = {1, 0});

/// Sets the phrase as a poster does: in as many lines as make it largest, with a short line larger than a
/// long one. All of its ink stays in `box`, and no letter is larger than `most_size`. Returns the box of that
/// ink.
Box letter_to_fill(Canvas& canvas, const Phrase& phrase, const Box& box, double most_size,
                   const Lettering& lettering);

}  // namespace mazepress
