#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "compiler/readers/roster/workbook/number_format.hpp"

namespace mazepress {
namespace {

/// A number to the fifteen figures that a spreadsheet keeps.
class SheetDecimal {
public:
    explicit SheetDecimal(double number) {
        const std::string text = fmt::format("{:.14e}", number);
        const std::size_t exponent = text.find('e');
        figures_ = text.substr(0, 1) + text.substr(2, exponent - 2);
        whole_figures_ = std::stoi(text.substr(exponent + 1)) + 1;
    }

    bool is_zero() const { return figures_.front() == '0'; }
    /// How many figures stand before the point: 3 for 500, 0 for 0.5 and -1 for 0.05.
    int whole_figures() const { return whole_figures_; }
    void shift(int powers_of_ten) { whole_figures_ += powers_of_ten; }

    /// The figures before the point, without leading zeros, and just `places` after it.
    std::pair<std::string, std::string> rounded(std::size_t places) const {
        // The leading zero takes the carry of 9.99.
        const auto zeros = static_cast<std::size_t>(std::max(0, -whole_figures_)) + 1;
        const std::size_t point = static_cast<std::size_t>(std::max(0, whole_figures_)) + 1;
        std::string all = std::string(zeros, '0') + figures_;
        all.resize(point + places + 1, '0');
        bool carries = all.back() >= '5';
        all.pop_back();
        for (auto figure = all.rbegin(); carries; ++figure) {
            carries = *figure == '9';
            *figure = carries ? '0' : static_cast<char>(*figure + 1);
        }
        const std::size_t first = std::min(all.find_first_not_of('0'), point);
        return {all.substr(first, point - first), all.substr(point)};
    }

private:
    std::string figures_;
    int whole_figures_;
};

bool is_a_place(const FormatToken& token) {
    return token.stands == Stands::figure;
}

std::size_t places_in(FormatTokens tokens) {
    return static_cast<std::size_t>(std::ranges::count_if(tokens, is_a_place));
}

/// The index of the first such token, or the size of `tokens` if there is none.
std::size_t first_that(FormatTokens tokens, Stands stands) {
    return static_cast<std::size_t>(std::ranges::find(tokens, stands, &FormatToken::stands) - tokens.begin());
}

FormatTokens tokens_after(FormatTokens tokens, std::size_t place) {
    return tokens.subspan(std::min(place + 1, tokens.size()));
}

std::string padding_for(const FormatToken& place) {
    if (place.text == "?") return " ";
    return place.text == "0" ? "0" : "";
}

/// True for a comma that follows a place, and so groups or scales the figures and is not itself shown.
bool is_a_working_comma(FormatTokens tokens, std::size_t place) {
    if (tokens[place].stands != Stands::comma) return false;
    while (place > 0 && tokens[place].stands == Stands::comma) --place;
    return is_a_place(tokens[place]);
}

/// Fills the places from the right. The leftmost takes all the figures that remain.
std::string whole_part(std::string figures, FormatTokens tokens, const Conventions& conventions) {
    constexpr std::size_t group = 3;
    const std::size_t leftmost = first_that(tokens, Stands::figure);
    std::string text;
    std::size_t written = 0;
    bool is_grouped = false;
    for (std::size_t place = 0; place + 1 < tokens.size(); ++place)
        is_grouped |= is_a_working_comma(tokens, place) && is_a_place(tokens[place + 1]);
    const auto write = [&](char figure) {
        if (is_grouped && written > 0 && written % group == 0) text.insert(0, conventions.thousands_sign);
        text.insert(0, 1, figure);
        ++written;
    };
    for (std::size_t place = tokens.size(); place-- > 0;) {
        const FormatToken& token = tokens[place];
        if (!is_a_place(token)) {
            if (!is_a_working_comma(tokens, place)) text.insert(0, token.text);
        } else if (figures.empty() && token.text != "0") {
            text.insert(0, padding_for(token));
        } else {
            if (figures.empty()) figures = "0";
            do {
                write(figures.back());
                figures.pop_back();
            } while (place == leftmost && !figures.empty());
        }
    }
    return text + figures;
}

std::string decimal_part(std::string figures, FormatTokens tokens) {
    figures.erase(figures.find_last_not_of('0') + 1);
    std::string text;
    std::size_t next = 0;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (is_a_place(tokens[place])) {
            text += next < figures.size() ? std::string(1, figures[next++]) : padding_for(tokens[place]);
        } else if (!is_a_working_comma(tokens, place)) {
            text += tokens[place].text;
        }
    }
    return text;
}

/// Each % multiplies by a hundred, and each comma after the last place divides by a thousand.
int powers_of_ten_in(FormatTokens tokens) {
    int powers = 0;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const FormatTokens later = tokens_after(tokens, place);
        if (tokens[place].stands == Stands::percent) powers += 2;
        if (is_a_working_comma(tokens, place) &&
            places_in(later.first(first_that(later, Stands::point))) == 0)
            powers -= 3;
    }
    return powers;
}

std::string as_decimal(const SheetDecimal& number, FormatTokens tokens, const Conventions& conventions) {
    const std::size_t point = first_that(tokens, Stands::point);
    const FormatTokens decimals = tokens_after(tokens, point);
    const auto [whole, part] = number.rounded(places_in(decimals));
    return whole_part(whole, tokens.first(point), conventions) +
           (point < tokens.size() ? conventions.decimal_sign + decimal_part(part, decimals) : "");
}

/// With several places before the point, as in ##0.0E+0, the exponent is a multiple of their number.
std::string with_exponent(SheetDecimal number, FormatTokens tokens, const Conventions& conventions) {
    const std::size_t letter = first_that(tokens, Stands::exponent);
    const FormatTokens before = tokens.first(letter);
    const std::size_t point = first_that(before, Stands::point);
    const int step = std::max(1, static_cast<int>(places_in(before.first(point))));
    const int power = number.is_zero() ? 0 : number.whole_figures() - 1;
    int exponent = power - (power % step + step) % step;
    number.shift(-exponent);
    if (std::ssize(number.rounded(places_in(tokens_after(before, point))).first) > step) {
        number.shift(-step);
        exponent += step;
    }
    std::string sign = tokens[letter].text.ends_with('+') ? "+" : "";
    if (exponent < 0) sign = "-";
    return as_decimal(number, before, conventions) + tokens[letter].text.front() + sign +
           whole_part(std::to_string(std::abs(exponent)), tokens_after(tokens, letter), conventions);
}

/// Like Excel, it takes the last step of the number's continued fraction whose denominator is within `most`.
double best_denominator(double number, double most) {
    double earlier = 0;
    double latest = 1;
    constexpr double negligible = 1e-12;
    double rest = number - std::floor(number);
    while (rest > negligible) {
        rest = 1 / rest;
        const double next = earlier + std::floor(rest) * latest;
        if (next > most) break;
        earlier = std::exchange(latest, next);
        rest -= std::floor(rest);
    }
    return latest;
}

/// The parts of a section such as `# ?/8" in"`.
struct FractionTokens {
    FormatTokens whole;  ///< It has no places if the fraction may be improper.
    FormatTokens above;
    std::string below;  ///< Places, or the very denominator.
    FormatTokens rest;
};

std::optional<FractionTokens> fraction_in(FormatTokens tokens) {
    constexpr std::size_t longest_denominator = 7;
    const std::size_t slash = first_that(tokens, Stands::slash);
    std::size_t first = slash;
    while (first > 0 && is_a_place(tokens[first - 1])) --first;
    FractionTokens parts{tokens.first(first), tokens.subspan(first, slash - first), "",
                         tokens_after(tokens, slash)};
    for (; !parts.rest.empty() &&
           parts.rest.front().text.find_first_not_of("0123456789#?") == std::string::npos;
         parts.rest = parts.rest.subspan(1))
        parts.below += parts.rest.front().text;
    if (parts.above.empty() || parts.below.empty() || parts.below.size() > longest_denominator)
        return std::nullopt;
    return parts;
}

std::string as_fraction(double number, const FractionTokens& parts, const Conventions& conventions) {
    const auto figures = [](double whole) { return SheetDecimal(whole).rounded(0).first; };
    const bool is_fixed = parts.below.front() >= '1' && parts.below.front() <= '9';
    const bool is_mixed = places_in(parts.whole) > 0;
    const double most = std::stod(std::string(parts.below.size(), '9'));
    const double below = is_fixed ? std::stod(parts.below) : best_denominator(number, most);
    double whole = is_mixed ? std::floor(number) : 0;
    double above = std::round((number - whole) * below);
    if (is_mixed && above == below) {
        ++whole;
        above = 0;
    }
    const std::string rest = decimal_part("", parts.rest);
    if (is_mixed && above == 0)
        return whole_part(whole == 0 ? "0" : figures(whole), parts.whole, conventions) + rest;
    return whole_part(figures(whole), parts.whole, conventions) +
           whole_part(above == 0 ? "0" : figures(above), parts.above, conventions) + "/" + figures(below) +
           rest;
}

/// The General format. It is a wide column's, but a long whole number such as an id keeps its figures.
std::string as_general(double number, const Conventions& conventions) {
    constexpr double least_without_exponent = 1e-9;
    constexpr double too_large_for_figures = 1e15;
    constexpr int figures_shown = 10;
    const SheetDecimal decimal(number);
    if (number >= too_large_for_figures || (number > 0 && number < least_without_exponent)) {
        std::string text = with_exponent(decimal, sections_of("0.#####E+00").front().tokens, conventions);
        const std::size_t bare_point = text.find(conventions.decimal_sign + "E");
        return bare_point == std::string::npos ? text
                                               : text.erase(bare_point, conventions.decimal_sign.size());
    }
    auto [whole, part] = decimal.rounded(
        static_cast<std::size_t>(figures_shown - std::clamp(decimal.whole_figures(), 1, figures_shown)));
    part.erase(part.find_last_not_of('0') + 1);
    return (whole.empty() ? "0" : whole) + (part.empty() ? "" : conventions.decimal_sign + part);
}

}  // namespace

std::string shown_figures(double number, FormatTokens tokens, const Conventions& conventions) {
    if (places_in(tokens) == 0) {
        std::string text;
        for (const FormatToken& token : tokens)
            text += token.stands == Stands::general ? as_general(number, conventions) : token.text;
        return text;
    }
    constexpr double too_large_for_a_fraction = 1e15;
    if (const std::optional<FractionTokens> parts = fraction_in(tokens)) {
        return number < too_large_for_a_fraction ? as_fraction(number, *parts, conventions)
                                                 : as_general(number, conventions);
    }
    SheetDecimal decimal(number);
    decimal.shift(powers_of_ten_in(tokens));
    return first_that(tokens, Stands::exponent) < tokens.size() ? with_exponent(decimal, tokens, conventions)
                                                                : as_decimal(decimal, tokens, conventions);
}

}  // namespace mazepress
