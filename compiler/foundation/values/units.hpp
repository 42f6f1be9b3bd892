#pragma once

#include "compiler/foundation/values/notation.hpp"
#include "compiler/foundation/values/quantity.hpp"

namespace mazepress {

/// What one of this is: a unit, a currency, "%" or a word such as "million". `word` is in lower case, and may
/// be plural. Any other word is a unit of its own.
Quantity unit_called(std::string_view word, const Notation& notation);

/// True for a sign that may stand before its number, as in £4.
bool is_currency_sign(std::string_view word);

}  // namespace mazepress
