#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/readers/roster/workbook/number_format.hpp"

namespace mazepress {
namespace {

namespace chrono = std::chrono;

constexpr chrono::sys_days day_zero{chrono::year(1899) / chrono::December / 30};
constexpr long long sixty = 60;
constexpr long long hours_in_a_day = 24;
constexpr long long seconds_in_a_day = hours_in_a_day * sixty * sixty;

/// How many zeros follow the point at `place`, as in ss.00. They stand for parts of a second.
std::size_t decimals_at(FormatTokens tokens, std::size_t place) {
    constexpr std::size_t most = 3;
    std::size_t zeros = 0;
    while (tokens[place].stands == Stands::point && zeros < most && place + zeros + 1 < tokens.size() &&
           tokens[place + zeros + 1].stands == Stands::figure)
        ++zeros;
    return zeros;
}

class MomentWriter {
public:
    MomentWriter(double serial, const FormatSection& section, const Conventions& conventions)
        : section_(section), conventions_(conventions) {
        long long ticks_in_a_second = 1;
        for (std::size_t place = 0; place < section.tokens.size() && decimals_ == 0; ++place)
            decimals_ = decimals_at(section.tokens, place);
        for (std::size_t place = 0; place < decimals_; ++place) ticks_in_a_second *= 10;
        const long long ticks =
            std::llround(serial * static_cast<double>(seconds_in_a_day * ticks_in_a_second));
        seconds_ = ticks / ticks_in_a_second;
        ticks_ = ticks % ticks_in_a_second;
        day_ = day_of_serial(static_cast<double>(seconds_) / seconds_in_a_day);
    }

    std::string write() const {
        std::string text;
        for (std::size_t place = 0; place < section_.tokens.size(); ++place) {
            const std::size_t zeros = decimals_at(section_.tokens, place);
            text += zeros > 0 ? fmt::format(".{:0{}}", ticks_, decimals_) : shown(section_.tokens[place]);
            place += zeros;
        }
        return text;
    }

private:
    /// A letter alone gives a number, two give two figures, three a short name and four a whole one.
    static constexpr std::size_t short_name = 3;
    static constexpr std::size_t initial = 5;

    static std::string figures(long long number, const FormatToken& token) {
        return fmt::format("{:0{}}", number, std::min<std::size_t>(token.text.size(), 2));
    }

    std::string shown(const FormatToken& token) const {
        constexpr long long half_a_day = hours_in_a_day / 2;
        const long long hour = seconds_ / sixty / sixty % hours_in_a_day;
        switch (token.stands) {
            case Stands::year: return year(token);
            case Stands::month: return month(token);
            case Stands::day: return day(token);
            case Stands::hour:
                return figures(
                    section_.has(Stands::half_of_day) ? (hour + half_a_day - 1) % half_a_day + 1 : hour,
                    token);
            case Stands::minute: return figures(seconds_ / sixty % sixty, token);
            case Stands::second: return figures(seconds_ % sixty, token);
            case Stands::elapsed: return elapsed(token);
            case Stands::half_of_day:
                if (token.text[1] == '/') return {hour < half_a_day ? token.text.front() : token.text.back()};
                return hour < half_a_day ? "AM" : "PM";
            default: return token.text;
        }
    }

    std::string elapsed(const FormatToken& token) const {
        if (token.text.front() == 's') return figures(seconds_, token);
        return figures(token.text.front() == 'm' ? seconds_ / sixty : seconds_ / sixty / sixty, token);
    }

    std::string year(const FormatToken& token) const {
        const std::string whole = std::to_string(static_cast<int>(chrono::year_month_day(day_).year()));
        return token.text.size() > 2 ? whole : whole.substr(2);
    }

    std::string month(const FormatToken& token) const {
        const auto number = static_cast<unsigned>(chrono::year_month_day(day_).month());
        if (token.text.size() < short_name) return figures(number, token);
        if (token.text.size() == short_name) return conventions_.short_months.at(number - 1);
        const bool follows_day = section_.has(Stands::day) && !conventions_.months_after_day.empty();
        const std::string& name =
            (follows_day ? conventions_.months_after_day : conventions_.months).at(number - 1);
        return token.text.size() == initial ? graphemes(name).front() : name;
    }

    std::string day(const FormatToken& token) const {
        if (token.text.size() < short_name)
            return figures(static_cast<unsigned>(chrono::year_month_day(day_).day()), token);
        return (token.text.size() == short_name ? conventions_.short_days : conventions_.days)
            .at(chrono::weekday(day_).c_encoding());
    }

    const FormatSection& section_;
    const Conventions& conventions_;
    std::size_t decimals_ = 0;
    long long seconds_;
    long long ticks_;  ///< The part of a second, to that many decimals.
    chrono::sys_days day_;
};

}  // namespace

bool is_a_serial(double number) {
    constexpr double year_10000 = 2'958'466;
    return number >= 0 && number < year_10000;
}

chrono::sys_days day_of_serial(double serial) {
    // Excel counts a 29 February in 1900, which had none.
    constexpr int false_leap_day = 60;
    const auto days = static_cast<int>(serial);
    return day_zero + chrono::days(days < false_leap_day ? days + 1 : days);
}

std::optional<double> serial_of(std::string_view text) {
    const auto part = [&](std::string_view letters) {
        const std::size_t start = std::string_view("yyyy-MM-ddThh:mm:ss").find(letters);
        return parse_whole(text.substr(std::min(start, text.size()), letters.size())).value_or(0);
    };
    const chrono::year_month_day date = chrono::year(part("yyyy")) / part("MM") / part("dd");
    if (!date.ok()) return std::nullopt;
    const long long seconds = (part("hh") * sixty + part("mm")) * sixty + part("ss");
    return static_cast<double>((chrono::sys_days(date) - day_zero).count()) +
           static_cast<double>(seconds) / seconds_in_a_day;
}

std::string shown_moment(double serial, const FormatSection& section, const Conventions& conventions) {
    return MomentWriter(serial, section, conventions).write();
}

}  // namespace mazepress
