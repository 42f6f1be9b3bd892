// Maths as a teacher types it, such as 3/4 + 1 1/2 or x^2, read into the parts that a textbook would set.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

struct MathsPart {
    enum class Kind {
        upright,  ///< Words, numbers and signs, with a true minus and a true times.
        italic,   ///< Letters that stand for numbers.
        space,    ///< Between words.
        tie,      ///< A space inside a sum or a measure, where a line had better not break.
        gap,      ///< Where a number is missing.
        fraction,
        raised,
        root,  ///< Its `text` is "3" for a cube root.
    };
    Kind kind;
    std::string text{};
    std::vector<MathsPart> over{};   ///< A numerator, a power, or what is under a root's bar.
    std::vector<MathsPart> under{};  ///< A denominator.
};

using Maths = std::vector<MathsPart>;

/// Whatever is not plainly maths stays upright and as typed: dates, "and/or", "km/h", "well-known".
Maths read_maths(std::string_view text);

/// The text with nothing taken for maths. It is only divided at its spaces.
Maths as_typed(std::string_view text);

/// The text for a line of ordinary type: "-3 * 2^2" is "−3 × 2²". A fraction keeps its slash.
std::string in_one_line(std::string_view text);

}  // namespace mazepress
