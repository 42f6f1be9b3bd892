#pragma once

#include "compiler/foundation/values/notation.hpp"
#include "compiler/foundation/values/quantity.hpp"

// Reading a Quantity from text, and the numerals and units that it is made of.
namespace mazepress {

/// The numbers that letters stand for. The letters are in lower case.
using Unknowns = std::map<std::string, Rational, std::less<>>;

/// The value of what a teacher or a child would write: 1 1/2, ¾, −0,5, 50%, 2³, £1,500, 1 m 20 cm, x = 4, or
/// a sum such as 3 + 4 × 2. None for any other text, such as words, a date or a time of day.
std::optional<Quantity> read_quantity(std::string_view text, const Notation& notation = {},
                                      const Unknowns& unknowns = {});

/// The text in lower case, with its digits and signs as a keyboard has them: "1½ × 2²" is "1 1/2 * 2^2".
std::string in_keyboard_signs(std::string_view text);

/// Takes an unsigned number from the front of a text in keyboard signs: 7, 1,500.25, 0,5, 3/2 or 1 1/2. If
/// there is none, `text` may be left partly taken.
std::optional<Rational> take_numeral(std::string_view& text, char decimal_mark);

/// The value of one of a unit, a currency, "%" or a word such as "million". `word` is in lower case, and may
/// be plural. A word that we do not know is a base unit of its own.
Quantity unit_called(std::string_view word, const Notation& notation);

/// True for a sign that may stand before its number, as in £4.
bool is_currency_sign(std::string_view word);

}  // namespace mazepress
