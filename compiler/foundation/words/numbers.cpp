#include "compiler/foundation/words/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "compiler/foundation/words/words.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {
namespace {

constexpr double largest_number = 1e9;

std::optional<double> parse_unsigned(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789.,") != std::string_view::npos) return std::nullopt;
    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    // libc++ has no from_chars for a double.
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number) || !stream.eof()) return std::nullopt;
    return number;
}

std::optional<double> parse_fraction(std::string_view text, std::size_t slash) {
    const std::size_t space = text.rfind(' ', slash);
    const std::size_t start = space == std::string_view::npos ? 0 : space + 1;
    const auto whole = space == std::string_view::npos ? 0.0 : parse_unsigned(text.substr(0, space));
    const auto above = parse_unsigned(text.substr(start, slash - start));
    const auto below = parse_unsigned(text.substr(slash + 1));
    if (!whole || !above || !below || *above >= *below) return std::nullopt;
    return *whole + *above / *below;
}

std::optional<double> unit_named(std::string_view name) {
    static constexpr auto units =
        std::to_array<std::pair<std::string_view, double>>({{"mm millimetre millimeter", 1},
                                                            {"cm centimetre centimeter", 10},
                                                            {"in in. inch inches \" ” ″", inch},
                                                            {"pt point", point}});
    const std::string typed = canonical(name);
    for (const auto& [words, millimetres] : units) {
        for (const std::string_view word : split(words, ' ')) {
            if (typed == word || typed == std::string(word) + "s") return millimetres;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const std::size_t slash = text.find('/');
    const auto size = slash == std::string_view::npos ? parse_unsigned(text) : parse_fraction(text, slash);
    if (!size || *size > largest_number) return std::nullopt;
    return negative && *size != 0 ? -*size : *size;
}

std::optional<int> parse_whole(std::string_view text) {
    text = trimmed(text);
    const std::size_t mark = text.find_first_of(".,");
    const auto number = parse_number(text);
    const bool may_be_thousands = mark != std::string_view::npos && text.substr(mark + 1).size() == 3;
    if (!number || *number != std::floor(*number) || may_be_thousands) return std::nullopt;
    return static_cast<int>(*number);
}

std::optional<Length> parse_length(std::string_view text) {
    const std::size_t unit_start = std::min(text.find_first_not_of("0123456789.,/+- "), text.size());
    const auto number = parse_number(text.substr(0, unit_start));
    if (!number) return std::nullopt;
    if (unit_start == text.size()) return Length{*number, std::nullopt};
    const auto unit = unit_named(text.substr(unit_start));
    return unit ? std::optional(Length{*number, unit}) : std::nullopt;
}

std::optional<std::pair<std::string_view, std::string_view>> split_dimensions(std::string_view text) {
    for (const std::string_view sign : {"x", "X", "×", "*", " by "}) {
        if (const std::size_t at = text.find(sign); at != std::string_view::npos) {
            return std::pair(trimmed(text.substr(0, at)), trimmed(text.substr(at + sign.size())));
        }
    }
    return std::nullopt;
}

}  // namespace mazepress
