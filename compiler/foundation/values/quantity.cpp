#include "compiler/foundation/values/quantity.hpp"

#include <fmt/format.h>

namespace mazepress {

Quantity operator-(Quantity quantity) {
    quantity.amount = -quantity.amount;
    return quantity;
}

Quantity operator*(Quantity left, const Quantity& right) {
    left.amount *= right.amount;
    for (const auto& [unit, power] : right.units) {
        left.units[unit] += power;
        if (left.units[unit] == 0) left.units.erase(unit);
    }
    return left;
}

std::optional<Quantity> sum_of(Quantity left, const Quantity& right) {
    if (left.units != right.units) return std::nullopt;
    left.amount += right.amount;
    return left;
}

std::optional<Quantity> power_of(Quantity base, int exponent) {
    constexpr int most_digits = 1000;
    if (exponent < 0) {
        if (base.amount.is_zero()) return std::nullopt;
        base.amount = Rational(1) / base.amount;
        for (auto& unit : base.units) unit.second = -unit.second;
    }
    const auto times = static_cast<std::uint64_t>(std::abs(std::int64_t{exponent}));
    std::uint64_t size = base.amount.str().size();
    for (const auto& unit : base.units) size += static_cast<std::uint64_t>(std::abs(unit.second));
    if (size * times > most_digits) return std::nullopt;
    Quantity power{1};
    for (std::uint64_t done = 0; done < times; ++done) power = std::move(power) * base;
    return power;
}

std::optional<Quantity> square_root_of(const Quantity& square) {
    if (!square.units.empty() || square.amount.sign() < 0) return std::nullopt;
    const Quantity root{Rational(sqrt(numerator(square.amount))) /
                        Rational(sqrt(denominator(square.amount)))};
    return root * root == square ? std::optional(root) : std::nullopt;
}

std::string in_base_units(const Quantity& quantity) {
    std::string text = quantity.amount.str();
    for (const auto& [unit, power] : quantity.units) text += fmt::format(" {}^{}", unit, power);
    return text;
}

}  // namespace mazepress
