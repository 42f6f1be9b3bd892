#pragma once

#include <map>
#include <string_view>

#include "tests/support/exact.hpp"
#include "tests/support/notation.hpp"

namespace mazepress::testing::pupil {

/// Works out an expression, in which `?` is a letter too. The signs of other regions throw Puzzled.
Polynomial evaluate(std::string_view text, const Notation& notation,
                    const std::map<char, Fraction>& letters = {});

}  // namespace mazepress::testing::pupil
