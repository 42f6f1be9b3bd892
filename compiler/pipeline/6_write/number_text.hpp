#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

namespace mazepress {

/// The most bytes that write_number() writes.
inline constexpr std::size_t longest_number = 24;

/// Writes `number` to at most `Places` decimals and then a space, with no exponent, whatever the locale, and
/// returns the end. Most of a PDF's bytes pass through here, and whole-number arithmetic is several times as
/// fast as formatting.
template <int Places = 3>
char* write_number(char* out, double number) {
    std::uint64_t scale = 1;
    for (int place = 0; place < Places; ++place) scale *= 10;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and llround is a library call
    const auto scaled = static_cast<std::uint64_t>(std::abs(number) * static_cast<double>(scale) + 0.5);

    if (number < 0 && scaled != 0) *out++ = '-';
    out = std::to_chars(out, out + 20, scaled / scale).ptr;
    if (scaled % scale != 0) *out++ = '.';
    for (std::uint64_t fraction = scaled % scale; fraction != 0; fraction = fraction * 10 % scale) {
        *out++ = static_cast<char>('0' + fraction * 10 / scale);
    }
    *out++ = ' ';
    return out;
}

/// Appends the number as write_number() writes it, with its space.
template <int Places = 3>
void append_number(std::string& out, double number) {
    std::array<char, longest_number> text;
    out.append(text.data(),
               static_cast<std::size_t>(write_number<Places>(text.data(), number) - text.data()));
}

template <int Places = 3, class... Numbers>
void append_numbers(std::string& out, Numbers... numbers) {
    (append_number<Places>(out, numbers), ...);
}

/// The numbers with a space between them.
template <int Places = 3, class... Numbers>
std::string numbers_text(Numbers... numbers) {
    std::string text;
    append_numbers<Places>(text, numbers...);
    text.pop_back();
    return text;
}

}  // namespace mazepress
