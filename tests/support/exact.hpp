// Exact arithmetic for the model pupil. It shares nothing with the program's.
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>

namespace mazepress::testing::pupil {

/// The pupil cannot read something, or finds that it has no one answer.
struct Puzzled : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// It is always in its lowest terms, with a positive bottom. Overflow and division by zero throw Puzzled.
struct Fraction {
    Fraction(std::int64_t above = 0, std::int64_t below = 1);

    bool operator==(const Fraction&) const = default;

    /// The whole number that it must be.
    std::int64_t whole() const;
    /// The square or cube root, which must be a whole number.
    Fraction root(int degree) const;
    std::string text() const;

    std::int64_t top;
    std::int64_t bottom;
};

Fraction operator+(Fraction one, Fraction other);
Fraction operator-(Fraction one, Fraction other);
Fraction operator*(Fraction one, Fraction other);
Fraction operator/(Fraction one, Fraction other);

struct Polynomial {
    Fraction constant{};
    std::map<std::string, Fraction> terms{};  ///< By their sorted letters, so x²y is "xxy". None is zero.

    bool operator==(const Polynomial&) const = default;

    /// The number that it must be.
    Fraction number() const;
    /// The value of its one letter that makes it zero. It must be linear.
    Fraction zero() const;
    /// Two polynomials have the same text only if they are equal.
    std::string text() const;
};

Polynomial operator+(Polynomial one, const Polynomial& other);
Polynomial operator-(const Polynomial& one, const Polynomial& other);
Polynomial operator*(const Polynomial& one, const Polynomial& other);

}  // namespace mazepress::testing::pupil
