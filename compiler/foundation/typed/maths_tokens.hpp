#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

struct MathsToken {
    enum class Kind {
        number,
        word,
        unknown,  ///< One or more letters that stand for numbers.
        sign,     ///< Of an operation or a comparison.
        slash,    ///< One that may be a fraction's.
        caret,
        power,  ///< It was typed in raised figures. Its text has ordinary ones.
        root,
        open,
        close,
        gap,
        space,
        other,
    };
    Kind kind;
    std::string text;
};

using MathsTokens = std::vector<MathsToken>;

/// Divides the text, and takes each character at face value.
MathsTokens split_maths(std::string_view text);

/// Decides what the doubtful tokens are from those round them. An x may be a times sign, an unknown or a
/// word, a hyphen may be a minus, and a slash may be a date's.
void settle_maths(MathsTokens& tokens);

/// The figures of a power as raised characters. Empty if some of them have no raised form.
std::string raised_figures(std::string_view figures);

}  // namespace mazepress
