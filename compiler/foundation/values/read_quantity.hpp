#pragma once

#include "compiler/foundation/values/notation.hpp"
#include "compiler/foundation/values/quantity.hpp"

namespace mazepress {

/// The numbers that letters stand for. The letters are in lower case.
using Unknowns = std::map<std::string, Rational, std::less<>>;

/// The value of what a teacher or a child would write: 1 1/2, ¾, −0,5, 50%, 2³, £1,500, 1 m 20 cm, x = 4, or
/// a sum such as 3 + 4 × 2. None for any other text, such as words, a date or a time of day.
std::optional<Quantity> read_quantity(std::string_view text, const Notation& notation = {},
                                      const Unknowns& unknowns = {});

}  // namespace mazepress
