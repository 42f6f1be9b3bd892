#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <map>
#include <optional>
#include <string>

namespace mazepress {

using Rational =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

/// An exact value: a number, a measure or an amount of money. It does not remember how it was written, so
/// 120 cm equals 1.2 m, and 50% equals 1/2.
struct Quantity {
    Rational amount;
    /// The power of each base unit, none of them 0. An area has {"metre", 2}. A word that names no unit that
    /// we know, such as "apple" or "x", is a base unit of its own.
    std::map<std::string, int> units{};

    bool operator==(const Quantity&) const = default;
};

Quantity operator-(Quantity quantity);
Quantity operator*(Quantity left, const Quantity& right);

/// The sum, or none if the units differ.
std::optional<Quantity> sum_of(Quantity left, const Quantity& right);

/// The power, or none if it divides by zero or would have more than about a thousand digits.
std::optional<Quantity> power_of(Quantity base, int exponent);

/// The root, or none unless `square` is a number with no unit and a rational root.
std::optional<Quantity> square_root_of(const Quantity& square);

/// A text such as "6/5 metre^1". Equal quantities give the same text, and others never do.
std::string in_base_units(const Quantity& quantity);

}  // namespace mazepress
