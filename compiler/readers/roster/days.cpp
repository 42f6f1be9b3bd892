#include "compiler/readers/roster/days.hpp"

#include <algorithm>
#include <map>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/readers/roster/workbook/number_format.hpp"

namespace mazepress {
namespace {

constexpr int months_in_a_year = 12;
constexpr std::string_view date_figures = "0123456789";

std::optional<int> month_named(std::string_view word) {
    static const std::map<std::string, int> months = [] {
        std::map<std::string, int> all;
        for (const Conventions& language : all_conventions()) {
            for (const auto* names : {&language.months, &language.months_after_day, &language.short_months}) {
                int number = 0;
                for (const std::string& name : *names) all.emplace(bare_letters(name), ++number);
            }
        }
        return all;
    }();
    const auto found = months.find(bare_letters(word));
    return found == months.end() ? std::nullopt : std::optional(found->second);
}

/// What a text holds before any time of day.
struct DateParts {
    std::vector<std::string> numbers;
    std::optional<int> month;  ///< The last month that is named, as the Spanish "mar" may also be Tuesday.
    std::size_t numbers_before_month = 0;
};

DateParts date_parts_of(std::string_view text) {
    constexpr std::string_view separators = "0123456789 ,./-:()";
    DateParts parts;
    while (!text.empty()) {
        const std::size_t figures = std::min(text.find_first_not_of(date_figures), text.size());
        const std::size_t letters = std::min(text.find_first_of(separators), text.size());
        if (figures > 0 && figures <= 2 && text.substr(figures).starts_with(':') && !parts.numbers.empty())
            break;
        if (figures > 0) parts.numbers.emplace_back(text.substr(0, figures));
        if (const auto month = letters > 0 ? month_named(text.substr(0, letters)) : std::nullopt) {
            parts.month = month;
            parts.numbers_before_month = parts.numbers.size();
        }
        text.remove_prefix(std::max<std::size_t>({figures, letters, 1}));
    }
    if (parts.numbers.size() == 1 && parts.numbers.front().size() == std::string_view("yyyymmdd").size()) {
        const std::string run = parts.numbers.front();
        parts.numbers = {run.substr(0, 4), run.substr(4, 2), run.substr(6)};
    }
    return parts;
}

bool is_a_full_year(const std::string& figures) {
    return figures.size() == 4;
}

int value_of_figures(const std::string& figures) {
    return figures.size() <= 4 ? parse_whole(figures).value_or(0) : 0;
}

/// None if there is no such day, or its year is too early for any pupil.
std::optional<Days> day_numbered(const std::string& year, int month, int day) {
    constexpr int this_century = 2000;
    constexpr int first_likely_year = 1971;
    constexpr int longest_month = 31;
    const int whole = value_of_figures(year) + (year.size() == 2 ? this_century : 0);
    if (whole < first_likely_year || month > months_in_a_year || day > longest_month) return std::nullopt;
    const std::chrono::year_month_day date = std::chrono::year(whole) / month / day;
    if (!date.ok()) return std::nullopt;
    const auto number = static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
    return Days{number, number};
}

/// The days from the start of the month `first` to the end of the month `last`.
std::optional<Days> whole_months(const std::string& year, int first, int last) {
    const std::optional<Days> start = day_numbered(year, first, 1);
    if (!start) return std::nullopt;
    const std::chrono::sys_days end(std::chrono::year(value_of_figures(year)) / last / std::chrono::last);
    return Days{start->earliest, static_cast<int>(end.time_since_epoch().count())};
}

/// A short year counts only as in 18-Jul-25, since "January 11-15" has none.
std::optional<Days> days_in_named_month(const DateParts& parts) {
    std::vector<std::string> numbers = parts.numbers;
    const int month = parts.month.value();
    const auto full = std::ranges::find_if(numbers, is_a_full_year);
    if (full == numbers.end())
        return numbers.size() == 2 && parts.numbers_before_month == 1
                   ? day_numbered(numbers[1], month, value_of_figures(numbers[0]))
                   : std::nullopt;
    const std::string year = std::move(*full);
    numbers.erase(full);
    return numbers.size() == 1 ? day_numbered(year, month, value_of_figures(numbers[0]))
                               : whole_months(year, month, month);
}

/// A date of three numbers that ends with its year, read with the day first and with the month first.
std::pair<std::optional<Days>, std::optional<Days>> both_readings(const DateParts& parts) {
    if (parts.month || parts.numbers.size() != 3) return {};
    const int first = value_of_figures(parts.numbers[0]);
    const int second = value_of_figures(parts.numbers[1]);
    return {day_numbered(parts.numbers[2], second, first), day_numbered(parts.numbers[2], first, second)};
}

}  // namespace

DateReader::DateReader(const std::vector<std::string_view>& texts) {
    for (const std::string_view text : texts) {
        if (text.find_first_of(date_figures) != 0) continue;
        const auto [day_first, month_first] = both_readings(date_parts_of(text));
        has_day_first_ |= day_first && !month_first;
        has_month_first_ |= month_first && !day_first;
    }
}

std::optional<Days> DateReader::days_in(std::string_view text) const {
    const DateParts parts = date_parts_of(text);
    const std::vector<std::string>& numbers = parts.numbers;
    if (parts.month) return days_in_named_month(parts);
    if (!numbers.empty() && is_a_full_year(numbers[0])) {
        if (numbers.size() == 1) return whole_months(numbers[0], 1, months_in_a_year);
        return numbers.size() == 3
                   ? day_numbered(numbers[0], value_of_figures(numbers[1]), value_of_figures(numbers[2]))
                   : std::nullopt;
    }
    const auto [day_first, month_first] = both_readings(parts);
    if (!day_first || !month_first) return day_first ? day_first : month_first;
    if (has_day_first_ != has_month_first_) return has_day_first_ ? day_first : month_first;
    return Days{std::min(day_first->earliest, month_first->earliest),
                std::max(day_first->latest, month_first->latest)};
}

Days days_of_serial(double serial) {
    const auto number = static_cast<int>(day_of_serial(serial).time_since_epoch().count());
    return {number, number};
}

}  // namespace mazepress
