// How the model pupil was taught to write maths, and how it reads a label.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress::testing::pupil {

using Texts = std::vector<std::string>;

/// These are written out here, so that a slip in templates/regions/ shows. `{}` stands for a number.
struct Notation {
    std::string_view tag;
    char decimal_mark;
    std::string_view times;
    std::string_view divide;
    int last_in_a_table;
    int hours;
    std::string_view time;
    std::string_view large_money;
    std::string_view small_money;
};

/// A bare language, such as "de", gives its first region. Throws Puzzled for one that was not taught.
const Notation& notation_of(std::string_view tag);

/// What stands for each `{}` of the pattern. It is empty if the text does not fit.
Texts blanks_of(std::string_view text, std::string_view pattern);
Texts split_at(std::string_view text, std::string_view separator);
std::string swapped(std::string text, std::string_view part, std::string_view with);

/// What a label is worth. "1/2", "0.5" and "50%" have one value, and so have "£1.05" and "105p".
struct Value {
    std::string kind;  ///< "number", "money", "time", "ratio", "remainder", "words", or a unit such as "cm".
    std::string amount;

    auto operator<=>(const Value&) const = default;
};

/// A label that is not maths in this notation is of the kind "words".
Value value_of(std::string_view label, const Notation& notation);

/// These throw Puzzled unless the text is in the notation.
std::int64_t hundredths_of(std::string_view money, const Notation& notation);
std::int64_t minutes_of(std::string_view time, const Notation& notation);

}  // namespace mazepress::testing::pupil
