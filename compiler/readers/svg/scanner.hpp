#pragma once

#include <numbers>
#include <optional>
#include <string_view>

#include "compiler/foundation/words/words.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

/// Reads the numbers and words of an SVG attribute, with the same result on every platform and in every
/// locale.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) { skip_separators(); }

    bool is_done() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    /// Moves past `text` if that comes next.
    bool take(std::string_view text);
    /// The caller must have seen that there is one.
    char take_letter();
    std::optional<double> number();

private:
    void skip_separators();

    std::string_view rest_;
};

inline constexpr double usual_font_size = 16;

/// What a percentage is of, where it is neither across nor down.
inline double mean_side(Size viewport) {
    return length({viewport.width, viewport.height}) / std::numbers::sqrt2;
}

/// In pixels of 1/96 inch. 100% is `whole`.
std::optional<double> parse_svg_length(std::string_view text, double whole, double em = usual_font_size);

/// The numbers with which it starts.
std::vector<double> parse_svg_numbers(std::string_view text);

/// The lengths between its spaces or commas. Empty if one cannot be read.
std::vector<double> parse_svg_lengths(std::string_view text, double whole, double em = usual_font_size);

std::optional<Transform> parse_svg_transform(std::string_view text);

/// The place of the first of `letters` that is in no brackets or quotes, or else the text's size.
std::size_t find_outside_brackets(std::string_view text, std::string_view letters);

/// The parts that are not empty, trimmed.
Names split_outside_brackets(std::string_view text, char separator);

/// The `a, b` of `name(a, b)`.
std::string_view inside_brackets(std::string_view call);

/// Without spaces or quotes at its ends.
std::string_view unquoted(std::string_view text);

}  // namespace mazepress
