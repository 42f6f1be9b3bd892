#pragma once

#include <optional>
#include <string_view>
#include <utility>

// Numbers as people type them. Each parser gives none for any other text, and ignores the locale.
namespace mazepress {

inline bool starts_with_digit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

inline bool has_any_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Reads `12`, `-3`, `12.7`, `12,7`, `.5`, `3/4` or `8 1/2`, up to a billion. Refuses `3/2`, `1e3` and `nan`.
std::optional<double> parse_number(std::string_view text);

/// Reads `12`, `012` or `12.0`. Refuses `1,000`, which is one to some people and a thousand to others.
std::optional<int> parse_whole(std::string_view text);

struct Length {
    double number;
    std::optional<double> unit;  ///< The millimetres in one of its unit. None if no unit was typed.

    double millimetres(double bare_unit = 1) const { return number * unit.value_or(bare_unit); }
};

/// Reads a number with or without a unit: millimetres, centimetres, inches or points.
std::optional<Length> parse_length(std::string_view text);

/// The two sides of `12x14`, `12 × 14`, `12*14` or `12 by 14`.
std::optional<std::pair<std::string_view, std::string_view>> split_dimensions(std::string_view text);

}  // namespace mazepress
