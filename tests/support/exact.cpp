#include "tests/support/exact.hpp"

#include <algorithm>
#include <numeric>

namespace mazepress::testing::pupil {
namespace {

/// The sum of two products of such numbers still fits in 64 bits.
constexpr std::int64_t largest_part = 2'000'000'000;

void add_term(Polynomial& sum, std::string letters, Fraction times) {
    std::ranges::sort(letters);
    Fraction& term = sum.terms[letters];
    term = term + times;
    if (term == 0) sum.terms.erase(letters);
}

}  // namespace

Fraction::Fraction(std::int64_t above, std::int64_t below) : top(above), bottom(below) {
    if (below == 0) throw Puzzled("a division by zero");
    if (below != 1) {
        const std::int64_t common = below < 0 ? -std::gcd(above, below) : std::gcd(above, below);
        top /= common;
        bottom /= common;
    }
    if (top > largest_part || top < -largest_part || bottom > largest_part) throw Puzzled("a huge number");
}

std::int64_t Fraction::whole() const {
    if (bottom != 1) throw Puzzled(text() + " is not a whole number");
    return top;
}

Fraction Fraction::root(int degree) const {
    for (std::int64_t guess = 0; guess * guess <= whole(); ++guess) {
        if (guess * guess * (degree == 3 ? guess : 1) == top) return guess;
    }
    throw Puzzled(text() + " has no whole root");
}

std::string Fraction::text() const {
    return bottom == 1 ? std::to_string(top) : std::to_string(top) + '/' + std::to_string(bottom);
}

Fraction operator+(Fraction one, Fraction other) {
    return {one.top * other.bottom + other.top * one.bottom, one.bottom * other.bottom};
}

Fraction operator-(Fraction one, Fraction other) {
    return one + Fraction(-other.top, other.bottom);
}

Fraction operator*(Fraction one, Fraction other) {
    return {one.top * other.top, one.bottom * other.bottom};
}

Fraction operator/(Fraction one, Fraction other) {
    return {one.top * other.bottom, one.bottom * other.top};
}

Fraction Polynomial::number() const {
    if (!terms.empty()) throw Puzzled(text() + " is not a number");
    return constant;
}

Fraction Polynomial::zero() const {
    if (terms.size() != 1 || terms.begin()->first.size() != 1) throw Puzzled(text() + " has no one zero");
    return (0 - constant) / terms.begin()->second;
}

std::string Polynomial::text() const {
    std::string all;
    for (const auto& [letters, times] : terms) all += times.text() + letters + " + ";
    return all + constant.text();
}

Polynomial operator+(Polynomial one, const Polynomial& other) {
    one.constant = one.constant + other.constant;
    for (const auto& [letters, times] : other.terms) add_term(one, letters, times);
    return one;
}

Polynomial operator-(const Polynomial& one, const Polynomial& other) {
    return one + other * Polynomial{-1};
}

Polynomial operator*(const Polynomial& one, const Polynomial& other) {
    Polynomial product{one.constant * other.constant};
    for (const auto& [letters, times] : other.terms) add_term(product, letters, times * one.constant);
    for (const auto& [letters, times] : one.terms) {
        add_term(product, letters, times * other.constant);
        for (const auto& [more, by] : other.terms) add_term(product, letters + more, times * by);
    }
    return product;
}

}  // namespace mazepress::testing::pupil
