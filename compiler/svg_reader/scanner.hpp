#pragma once

#include <numbers>
#include <optional>
#include <string_view>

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

/// What a percentage is of, where it is neither across nor down.
inline double mean_side(Size viewport) {
    return length({viewport.width, viewport.height}) / std::numbers::sqrt2;
}

/// In pixels of 1/96 inch. 100% is `whole`.
std::optional<double> parse_svg_length(std::string_view text, double whole);

std::optional<Transform> parse_svg_transform(std::string_view text);

}  // namespace mazepress
