#include "compiler/foundation/values/meaning.hpp"

#include <cmath>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/read_quantity.hpp"
#include "compiler/foundation/words/numbers.hpp"

namespace mazepress {
namespace {

/// Starts each reading that is a value, so that it never equals a reading that is a text.
constexpr char value_mark = '\n';

bool is_small_letter(char sign) {
    return sign >= 'a' && sign <= 'z';
}

/// True if one side of an equation has an unknown in it, as "x + 4" has. "x" alone and "3 m" do not count.
bool has_an_unknown(std::string_view side) {
    const std::string typed = in_keyboard_signs(side);
    if (typed.size() < 2 || std::ranges::none_of(typed, is_small_letter)) return false;
    const std::optional<Quantity> measure = read_quantity(side);
    return !measure || std::ranges::any_of(measure->units, [](const auto& unit) {
        return unit.first.size() == 1 && is_small_letter(unit.first.front());
    });
}

/// A large, unrelated number for each letter, so that two sides agree for these only if they always agree.
Unknowns unlikely_numbers() {
    constexpr int spacing = 1009;
    Unknowns numbers;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        numbers.emplace(std::string(1, letter), letter * letter * spacing + 1);
    return numbers;
}

}  // namespace

Meaning::Meaning(std::string_view text, std::string_view decimal_marks) : readings_{std::string(text)} {
    if (text.find_first_not_of("0123456789") == std::string_view::npos && !text.starts_with('0')) {
        // Most answers are whole numbers, which are in base units as they stand.
        readings_.push_back(value_mark + std::string(text));
        return;
    }
    if (!has_any_digit(in_keyboard_signs(text))) return;
    for (const char mark : decimal_marks) {
        for (const std::string_view currency : {"£", "$", "€"}) {
            const std::optional<Quantity> value = read_quantity(text, {mark, currency});
            if (value) readings_.push_back(value_mark + in_base_units(*value));
            if (!value || value->units.empty()) break;
        }
    }
    // Spaces mean nothing in "x + 1" or "3:30 pm", which have no value to compare.
    if (readings_.size() == 1) std::erase(readings_.front(), ' ');
}

Meaning Meaning::to_anyone(std::string_view text) {
    Meaning meaning(in_keyboard_signs(text), ".,");
    // So "2x + 2" means the same as "2 + 2x".
    const bool is_algebra = meaning.readings_.size() == 1 &&
                            text.find_first_of("+-(") != std::string_view::npos && has_any_digit(text) &&
                            has_an_unknown(text);
    static const Unknowns numbers = unlikely_numbers();
    if (const std::optional<Quantity> value = is_algebra ? read_quantity(text, {}, numbers) : std::nullopt)
        meaning.readings_.push_back(value_mark + ("for any letters " + in_base_units(*value)));
    // A ratio is the same with spaces round its colon, which otherwise make it a division.
    if (text.find(':') != std::string_view::npos) std::erase(meaning.readings_.emplace_back(text), ' ');
    return meaning;
}

Meaning Meaning::as_written(std::string_view text, char decimal_mark) {
    return {text, std::string(1, decimal_mark)};
}

bool Meaning::overlaps(const Meaning& other) const {
    return std::ranges::find_first_of(readings_, other.readings_) != readings_.end();
}

double magnitude_of(std::string_view text, char decimal_mark) {
    if (text.find_first_not_of("-0123456789") != std::string_view::npos &&
        text.find(':') == std::string_view::npos) {
        if (const std::optional<Quantity> value = read_quantity(text, {decimal_mark}))
            return value->amount.convert_to<double>();
    }
    constexpr double less_for_each_number = 1000;
    double magnitude = 0;
    double weight = text.starts_with('-') ? -1 : 1;
    for (std::size_t at = text.find_first_of("0123456789"); at != std::string_view::npos;
         at = text.find_first_of("0123456789", at)) {
        double number = 0;
        for (; starts_with_digit(text.substr(at)); ++at) number = 10 * number + (text[at] - '0');
        magnitude += weight * number;
        weight = std::abs(weight) / less_for_each_number;
    }
    return magnitude;
}

bool has_a_value(std::string_view text) {
    return read_quantity(text).has_value();
}

bool is_equation(std::string_view left, std::string_view right) {
    const std::string both = std::string(left).append(right);
    // Only N, X and Y may be unknowns. Other capitals are more often Roman numerals, elements or notes.
    const bool has_capitals = both.find_first_of("ABCDEFGHIJKLMOPQRSTUVWZ") != std::string::npos;
    if (has_capitals || !has_any_digit(both) || !(has_an_unknown(left) || has_an_unknown(right)))
        return false;
    const auto differ_for = [&](const Unknowns& numbers) {
        const std::optional<Quantity> one = read_quantity(left, {}, numbers);
        const std::optional<Quantity> other = read_quantity(right, {}, numbers);
        return one && other && one->units.empty() && other->units.empty() && *one != *other;
    };
    const bool may_be_roman = both.find('X') != std::string::npos;
    return differ_for(unlikely_numbers()) && (!may_be_roman || differ_for({{"x", 10}}));
}

}  // namespace mazepress
