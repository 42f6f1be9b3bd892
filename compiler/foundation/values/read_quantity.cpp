#include "compiler/foundation/values/read_quantity.hpp"

#include <charconv>
#include <utility>

#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// This bounds the depth of brackets and the size of numbers.
constexpr std::size_t longest_quantity = 100;

/// Reads text in keyboard signs by recursive descent. After a fault, each step gives 1 and read() gives none.
class QuantityReader {
public:
    QuantityReader(std::string_view text, const Notation& notation, const Unknowns& unknowns)
        : rest_(text), notation_(notation), unknowns_(unknowns) {}

    std::optional<Quantity> read() && {
        Quantity all = read_sum();
        return is_sound_ && rest_.empty() ? std::optional(std::move(all)) : std::nullopt;
    }

private:
    Quantity checked(std::optional<Quantity> result) {
        is_sound_ = is_sound_ && result;
        return result ? std::move(*result) : Quantity{1};
    }

    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        if (!is_sound_ || !rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    /// The unit or unknown that comes next. Empty if a number or a sign comes next.
    std::string_view next_word() const {
        const std::string_view ahead = trimmed(rest_);
        return ahead.substr(0, std::min(ahead.find_first_of("0123456789 +-*/^().,:;=<>"), ahead.find("√")));
    }

    Quantity read_sum() {
        Quantity total = read_product();
        for (;;) {
            const bool subtracts = take("-");
            if (!subtracts && !take("+")) return total;
            total = checked(sum_of(total, subtracts ? -read_product() : read_product()));
        }
    }

    Quantity read_product() {
        Quantity product = read_signed();
        for (;;) {
            const bool divides = take("/");
            if (!divides && !take("*")) return product;
            product = product * (divides ? checked(power_of(read_signed(), -1)) : read_signed());
        }
    }

    /// The parts of "−1 h 30 min" and "£1 and 20p" add up, under one sign.
    Quantity read_signed() {
        const bool is_negative = take("-");
        if (!is_negative) take("+");
        const std::size_t units_before = units_read_;
        Quantity total = read_measure();
        while (is_sound_ && units_read_ > units_before && (take("and ") || starts_with_digit(rest_)))
            total = checked(sum_of(total, read_measure()));
        return is_negative ? -total : total;
    }

    /// Reads factors that stand side by side, as in "3 cm²", "£4" and "2(x + 1)".
    Quantity read_measure() {
        const bool starts_with_currency = is_currency_sign(next_word());
        Quantity measure = read_power();
        if (starts_with_currency) measure = measure * (take("-") ? -read_power() : read_power());
        while (is_sound_ && next_word() != "and" && (!next_word().empty() || trimmed(rest_).starts_with('(')))
            measure = measure * read_power();
        return measure;
    }

    Quantity read_power() {
        Quantity base = read_factor();
        if (!take("^")) return base;
        const bool is_bracketed = take("(");
        int exponent = 0;
        const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), exponent);
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        if (fault != std::errc() || (is_bracketed && !take(")"))) return checked(std::nullopt);
        return checked(power_of(base, exponent));
    }

    Quantity read_factor() {
        if (take("√")) return checked(square_root_of(read_factor()));
        if (take("(")) {
            const Quantity inside = read_sum();
            return checked(take(")") ? std::optional(inside) : std::nullopt);
        }
        if (!next_word().empty()) return read_unit();
        const std::optional<Rational> number = take_numeral(rest_, notation_.decimal_mark);
        return checked(number ? std::optional(Quantity{*number}) : std::nullopt);
    }

    Quantity read_unit() {
        if (take("sq ") || take("square ")) return checked(power_of(read_factor(), 2));
        if (take("cubic ")) return checked(power_of(read_factor(), 3));
        const std::string_view word = next_word();
        rest_ = trimmed(rest_).substr(word.size());
        if (const auto unknown = unknowns_.find(word); unknown != unknowns_.end()) return {unknown->second};
        ++units_read_;
        Quantity unit = unit_called(word, notation_);
        if (rest_ == "." || rest_.starts_with(". ")) rest_.remove_prefix(1);
        if (!unit.units.contains("metre") || (rest_ != "2" && rest_ != "3")) return unit;
        // A keyboard has no ², so people type cm2.
        return checked(power_of(unit, std::exchange(rest_, "").front() - '0'));
    }

    std::string_view rest_;
    const Notation& notation_;
    const Unknowns& unknowns_;
    std::size_t units_read_ = 0;
    bool is_sound_ = true;
};

/// True for a range such as 1914-18, a date such as 1/2/2027, or a point such as (2,3).
bool only_looks_like_a_sum(std::string_view text) {
    const auto has_only = [&](std::string_view signs) {
        return text.find_first_not_of(signs) == std::string_view::npos;
    };
    return (has_only("0123456789-") && text.find('-', 1) != std::string_view::npos) ||
           (has_only("0123456789/") && std::ranges::count(text, '/') > 1) ||
           (text.starts_with('(') && has_only("0123456789(),- ") && has_part(text, ","));
}

/// Gives "4" for "x = 4" and for "4 = x". Any other text comes back as it is.
std::string_view without_its_name(std::string_view text) {
    const Names sides = split(text, '=');
    if (sides.size() != 2) return text;
    const auto is_a_letter = [](std::string_view side) {
        return side.size() == 1 && side >= "a" && side <= "z";
    };
    if (is_a_letter(sides.front())) return sides.back();
    return is_a_letter(sides.back()) ? sides.front() : text;
}

}  // namespace

std::optional<Quantity> read_quantity(std::string_view text, const Notation& notation,
                                      const Unknowns& unknowns) {
    if (text.size() > longest_quantity) return std::nullopt;
    const std::string typed = in_keyboard_signs(text);
    const std::string_view sum = without_its_name(typed);
    const bool has_a_number = sum.find_first_of("0123456789") != std::string_view::npos || !unknowns.empty();
    if (!has_a_number || only_looks_like_a_sum(sum)) return std::nullopt;
    return QuantityReader(sum, notation, unknowns).read();
}

}  // namespace mazepress
