#pragma once

#include "compiler/graphics/text/typeface.hpp"

namespace mazepress {

/// Separates the items of a list that is set as one line. Wrapping prefers to break here, and drops the dot.
inline constexpr std::string_view list_dot = " · ";

/// Lines at one size. Lengths are in millimetres, and take in any ink that overhangs.
struct Paragraph {
    std::vector<Line> lines;
    double size = 0;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    double leading() const { return ascent + descent; }
    double height() const { return leading() * static_cast<double>(lines.size()); }
};

/// How far a line reaches to the left and right of its origin, in ems.
inline double reach_left(const Line& line) {
    return std::min(0.0, line.ink.left);
}
inline double reach_right(const Line& line) {
    return std::max(line.width, line.ink.right);
}
inline double reach(const Line& line) {
    return reach_right(line) - reach_left(line);
}

enum class Breaks {
    unicode,    ///< Lines break at spaces, after hyphens, and between the words of Chinese and Thai.
    at_spaces,  ///< Lines break only at spaces, for words that must be read or typed back in one piece.
};

struct Wrap {
    bool even = true;  ///< Two or three lines are made about equally long.
    Breaks breaks = Breaks::unicode;
};

/// Sets text within `width`, all in millimetres. It shrinks from `size` as far as `least_size` to stay on one
/// line, and wraps if that fails. Only a single character can come out too wide. Empty text has no lines.
Paragraph set_paragraph(Typeface& face, std::string_view text, double size, double least_size, double width,
                        Wrap wrap);

/// Sets one line, cut short with an ellipsis if it is too wide. There is no line if even that does not fit.
Paragraph set_clipped(Typeface& face, std::string_view text, double size, double width);

}  // namespace mazepress
