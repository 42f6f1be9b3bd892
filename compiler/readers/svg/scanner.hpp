#pragma once

#include <numbers>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/foundation/words/words.hpp"
#include "core/geometry/geometry.hpp"

// The small languages inside an SVG's attributes. A parser that gives an optional gives none for faulty text.
namespace mazepress {

/// Reads the numbers and words of an SVG attribute, in the same way on every platform and in every locale.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) { skip_separators(); }

    bool is_done() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    /// Moves past `text` if that comes next.
    bool take(std::string_view text);
    /// Takes the next byte. The scanner must not be done.
    char take_letter();
    /// Takes the number that comes next. If there is none, nothing is taken.
    std::optional<double> number();

private:
    void skip_separators();

    std::string_view rest_;
};

inline constexpr double usual_font_size = 16;

/// The length that 100% stands for, where a length runs neither across nor down.
inline double mean_side(Size viewport) {
    return length({viewport.width, viewport.height}) / std::numbers::sqrt2;
}

/// Reads a length with any unit, as pixels of 1/96 inch. 100% is `whole`.
std::optional<double> parse_svg_length(std::string_view text, double whole, double em = usual_font_size);

/// The numbers at the start of the text, up to anything that is not one.
std::vector<double> parse_svg_numbers(std::string_view text);

/// Reads lengths that are separated by spaces or commas. Empty if any cannot be read.
std::vector<double> parse_svg_lengths(std::string_view text, double whole, double em = usual_font_size);

std::optional<Transform> parse_svg_transform(std::string_view text);

/// The offset of the first of `letters` that is outside all brackets and quotes, or else the text's size.
std::size_t find_outside_brackets(std::string_view text, std::string_view letters);

/// Splits as split() does, but not inside brackets or quotes.
Names split_outside_brackets(std::string_view text, char separator);

/// The `a, b` of `name(a, b)`.
std::string_view inside_brackets(std::string_view call);

/// The text without spaces or quotes at its ends.
std::string_view unquoted(std::string_view text);

/// The bytes that a `data:` address holds. None if it is another kind of address, or damaged.
std::optional<std::string> bytes_in_address(std::string_view address);

}  // namespace mazepress
