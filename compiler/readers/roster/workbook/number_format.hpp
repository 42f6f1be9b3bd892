#pragma once

#include <chrono>

#include "compiler/readers/roster/workbook/format_code.hpp"

namespace mazepress {

/// How a language writes numbers and dates, from templates/rosters/conventions.yaml.
struct Conventions {
    std::string language;
    unsigned windows_number = 0;  ///< A format may name the language by this number.
    std::string decimal_sign{};
    std::string thousands_sign{};
    std::string long_date{};  ///< This and `long_time` are formats' codes. Empty to use the workbook's.
    std::string long_time{};
    std::vector<std::string> months{};
    std::vector<std::string> months_after_day{};  ///< Empty unless they differ from `months`.
    std::vector<std::string> short_months{};
    std::vector<std::string> days{};  ///< From Sunday.
    std::vector<std::string> short_days{};
};

/// Those of every language that we know. English comes first.
std::span<const Conventions> all_conventions();

/// `tag` is a language such as "de" or "de-AT", or Windows' number for one, such as "407". Null if it is
/// none of ours.
const Conventions* find_conventions(std::string_view tag);

/// Shows a cell's value as a spreadsheet does.
class NumberFormat {
public:
    /// A workbook does not record its author's language, so `conventions` stand in for it. A date's code may
    /// name a language of its own.
    NumberFormat(std::string_view code, const Conventions& conventions);

    std::string shown(double number) const;
    std::string shown(const std::string& text) const;

    /// True if it shows a day, a month or a year.
    bool shows_a_date() const;

private:
    std::size_t section_for(double number) const;
    bool needs_a_minus(std::size_t section) const;
    std::string moment(double serial, const FormatSection& section) const;

    std::vector<FormatSection> sections_;  ///< The sections for numbers. There is at least one.
    std::optional<FormatSection> for_text_;
    const Conventions& conventions_;
};

/// A finite number that is not negative, as a section shows it: plain, as a percentage, as a fraction or
/// with an exponent. Halves are rounded up, in decimal, so 1.005 is 1.01 to two places.
std::string shown_figures(double number, FormatTokens tokens, const Conventions& conventions);

// A workbook holds a date as a serial: a number of days, whose fraction is the time.

/// True from the start of 1900 to the end of 9999.
bool is_a_serial(double number);

std::chrono::sys_days day_of_serial(double serial);

/// The serial of "2027-01-11" or "2027-01-11T15:30:00", as some programs store a date.
std::optional<double> serial_of(std::string_view text);

/// A date, a time or a length of time, as a section shows it.
std::string shown_moment(double serial, const FormatSection& section, const Conventions& conventions);

}  // namespace mazepress
