#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

// The codes of a workbook's number formats, such as `#,##0.00;(#,##0.00)` or `d mmm yyyy`.
namespace mazepress {

/// What a token of a code stands for.
enum class Stands {
    text,     ///< Itself.
    general,  ///< The whole number, or a cell's text if it is written @.
    figure,   ///< One figure. Where there is none, 0 shows a zero, ? a space and # nothing.
    point,
    comma,
    percent,
    exponent,
    slash,
    year,
    month,
    day,
    hour,
    minute,
    second,
    elapsed,     ///< [h], [m] or [s], which run on past a day.
    half_of_day  ///< AM/PM or A/P.
};

struct FormatToken {
    Stands stands;
    std::string text;  ///< As it is shown where it means nothing more.
};

using FormatTokens = std::span<const FormatToken>;

/// A condition such as [>=100], under which a section is used.
struct FormatCondition {
    std::string signs;
    double limit;

    bool holds_for(double number) const;
};

/// One of the parts between a code's semicolons.
struct FormatSection {
    std::vector<FormatToken> tokens{};
    std::optional<FormatCondition> condition{};
    std::string locale{};  ///< The 407 of [$-407] or [$€-407].

    bool has(Stands stands) const;
    bool is_for_text() const;
    bool is_for_a_moment() const;  ///< It shows a date, a time or both.
};

/// Parses a code into one section or more. Whatever is not understood stands for itself.
std::vector<FormatSection> sections_of(std::string_view code);

/// The code of a format that workbooks name only by its number. A short date depends on the reader's
/// country, which the file does not record, so it gives year, month and day.
std::string_view built_in_format(unsigned number);

}  // namespace mazepress
