#include "tests/support/notation.hpp"

#include <algorithm>
#include <array>

#include "tests/support/exact.hpp"
#include "tests/support/expression.hpp"

namespace mazepress::testing::pupil {
namespace {

constexpr std::array<Notation, 6> taught_notations{{
    {"en-GB", '.', "×", "÷", 12, 12, "{}:{}", "£{}", "{}p"},
    {"en-US", '.', "×", "÷", 12, 12, "{}:{}", "${}", "{}¢"},
    {"de-DE", ',', "·", ":", 10, 24, "{}:{}", "{} €", "{} ct"},
    {"fr-FR", ',', "×", "÷", 10, 24, "{} h {}", "{} €", "{} ct"},
    {"pt-BR", ',', "×", "÷", 10, 24, "{}:{}", "R$ {}", ""},
    {"es-MX", '.', "×", "÷", 10, 12, "{}:{}", "${}", ""},
}};

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// "5 r 1", whichever word the language has for the remainder.
bool has_a_remainder(const Texts& words) {
    return words.size() == 3 && is_digits(words[0]) && is_digits(words[2]) &&
           (words[1].starts_with('r') || words[1].starts_with('R'));
}

Value maths_value_of(std::string_view label, const Notation& notation) {
    if (!blanks_of(label, notation.large_money).empty() || !blanks_of(label, notation.small_money).empty())
        return {"money", std::to_string(hundredths_of(label, notation))};
    if (const Texts sides = blanks_of(label, "{} : {}"); !sides.empty())
        return {"ratio",
                (evaluate(sides[0], notation).number() / evaluate(sides[1], notation).number()).text()};
    if (!blanks_of(label, notation.time).empty())
        return {"time", std::to_string(minutes_of(label, notation))};
    if (const Texts words = split_at(label, " "); has_a_remainder(words))
        return {"remainder", words[0] + " r " + words[2]};
    for (const std::string_view unit : {" cm", " cm²", "°"}) {
        if (label.ends_with(unit))
            return {swapped(std::string(unit), " ", ""),
                    evaluate(label.substr(0, label.size() - unit.size()), notation).text()};
    }
    return {"number", evaluate(label, notation).text()};
}

}  // namespace

const Notation& notation_of(std::string_view tag) {
    const auto* found = std::ranges::find_if(
        taught_notations, [&](const Notation& one) { return one.tag == tag || one.tag.substr(0, 2) == tag; });
    if (found == taught_notations.end())
        throw Puzzled("the notation of " + std::string(tag) + " is not known");
    return *found;
}

Texts blanks_of(std::string_view text, std::string_view pattern) {
    std::size_t blank = pattern.find("{}");
    if (blank == std::string_view::npos || !text.starts_with(pattern.substr(0, blank))) return {};
    text.remove_prefix(blank);
    Texts found;
    while (blank != std::string_view::npos) {
        pattern.remove_prefix(blank + 2);
        blank = pattern.find("{}");
        const std::string_view after = pattern.substr(0, blank);
        const bool is_last = blank == std::string_view::npos;
        if (is_last && !text.ends_with(after)) return {};
        const std::size_t end = is_last ? text.size() - after.size() : text.find(after);
        if (end == 0 || end == std::string_view::npos) return {};
        found.emplace_back(text.substr(0, end));
        text.remove_prefix(end + after.size());
    }
    return found;
}

Texts split_at(std::string_view text, std::string_view separator) {
    Texts parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.emplace_back(text);
    return parts;
}

std::string swapped(std::string text, std::string_view part, std::string_view with) {
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + with.size()))
        text.replace(at, part.size(), with);
    return text;
}

Value value_of(std::string_view label, const Notation& notation) {
    try {
        return maths_value_of(label, notation);
    } catch (const Puzzled&) {
        return {"words", std::string(label)};
    }
}

std::int64_t hundredths_of(std::string_view money, const Notation& notation) {
    if (const Texts small = blanks_of(money, notation.small_money); !small.empty())
        return evaluate(small[0], notation).number().whole();
    const Texts large = blanks_of(money, notation.large_money);
    const std::size_t mark = large.empty() ? 0 : large[0].find(notation.decimal_mark);
    if (large.empty() || (mark != std::string::npos && mark + 3 != large[0].size()))
        throw Puzzled(std::string(money) + " is not money");
    return (evaluate(large[0], notation).number() * 100).whole();
}

std::int64_t minutes_of(std::string_view time, const Notation& notation) {
    const Texts parts = blanks_of(time, notation.time);
    if (!parts.empty() && is_digits(parts[0]) && is_digits(parts[1]) && parts[0].size() <= 2 &&
        parts[1].size() == 2) {
        const std::int64_t hour = std::stoi(parts[0]);
        const std::int64_t minute = std::stoi(parts[1]);
        const bool is_an_hour = notation.hours == 24 ? hour < 24 : hour >= 1 && hour <= 12;
        if (is_an_hour && minute < 60) return hour % notation.hours * 60 + minute;
    }
    throw Puzzled(std::string(time) + " is not a time");
}

}  // namespace mazepress::testing::pupil
