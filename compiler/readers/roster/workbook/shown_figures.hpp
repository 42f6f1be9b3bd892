#pragma once

#include "compiler/readers/roster/workbook/conventions.hpp"
#include "compiler/readers/roster/workbook/format_code.hpp"

namespace mazepress {

/// A finite number that is not negative, as a section shows it: plain, as a percentage, as a fraction or
/// with an exponent. Halves are rounded up, in decimal, so 1.005 is 1.01 to two places.
std::string shown_figures(double number, FormatTokens tokens, const Conventions& conventions);

}  // namespace mazepress
