// What the model pupil's ways of answering a question in maths are written with.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/support/exact.hpp"
#include "tests/support/expression.hpp"
#include "tests/support/notation.hpp"

namespace mazepress::testing::pupil {

using Values = std::vector<Value>;

/// A question that fits a pattern.
struct Reading {
    Texts blanks;
    const Notation& notation;

    Fraction number(std::string_view text) const { return evaluate(text, notation).number(); }
    /// The number in a blank.
    Fraction operator[](std::size_t blank) const { return number(blanks.at(blank)); }
};

struct Method {
    std::string_view topics;  ///< Their names, with spaces between them.
    std::string_view pattern;
    Values (*answer)(const Reading&);
};

/// The answers of a question that has only one.
inline Values just(Fraction amount, std::string kind = "number") {
    return {{std::move(kind), amount.text()}};
}

/// The methods for pictures, time, money and measures.
std::vector<Method> measuring_methods();

}  // namespace mazepress::testing::pupil
