#pragma once

#include <optional>
#include <string_view>
#include <utility>

// Numbers as people type them. None of this depends on the locale.
namespace mazepress {

/// `12`, `-3`, `12.7`, `12,7`, `.5`, `3/4` or `8 1/2`, of no more than a billion. No exponent, nan or
/// infinity.
std::optional<double> parse_number(std::string_view text);

/// `12`, `012` or `12.0`. Not `1,000`, which is one to some and a thousand to others.
std::optional<int> parse_whole(std::string_view text);

struct Length {
    double number;
    std::optional<double> unit;  ///< In millimetres. None for a bare number.

    double millimetres(double bare_unit = 1) const { return number * unit.value_or(bare_unit); }
};

std::optional<Length> parse_length(std::string_view text);

/// The two sides of `12x14`, `12 × 14`, `12*14` or `12 by 14`.
std::optional<std::pair<std::string_view, std::string_view>> split_dimensions(std::string_view text);

}  // namespace mazepress
