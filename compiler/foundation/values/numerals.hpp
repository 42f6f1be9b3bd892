#pragma once

#include "compiler/foundation/values/quantity.hpp"

namespace mazepress {

/// The text in lower case, with its digits and signs as a keyboard has them: "1½ × 2²" is "1 1/2 * 2^2".
std::string in_keyboard_signs(std::string_view text);

/// Takes a number from the front of such text: 7, 1,500.25, 0,5, 3/2 or 1 1/2. It has no sign.
/// None if there is no such number there, and then `text` is of no more use.
std::optional<Rational> take_numeral(std::string_view& text, char decimal_mark);

inline bool starts_with_digit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

}  // namespace mazepress
