#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/read_quantity.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t digits_in_a_group = 3;

constexpr std::u16string_view raised_signs = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/// The keyboard's sign for a printed one, such as * for ×. Any other sign comes back as it is.
char16_t plain_sign(char16_t sign) {
    constexpr std::u16string_view printed =
        u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹０１２３４５６７８９−–—‐‑×·⋅⁄∕٫٬٪’";
    constexpr std::u16string_view typed =
        u"0123456789-0123456789012345678901234567890123456789-----***//.'%'";
    static_assert(printed.size() == typed.size());
    const std::size_t place = printed.find(sign);
    return place == std::u16string_view::npos ? sign : typed[place];
}

/// "1/2" for ½, and so on. Empty if the sign is not a fraction.
std::string_view fraction_of_sign(char16_t sign) {
    constexpr std::u16string_view signs = u"½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
    static const Names fractions =
        split("1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/7 1/8 3/8 5/8 7/8 1/9 1/10", ' ');
    const std::size_t place = signs.find(sign);
    return place == std::u16string_view::npos ? "" : fractions[place];
}

/// True for the x of "3x4" and "3 x -4", but not of "3x - 4".
bool is_times_sign(std::string_view text, std::size_t at) {
    const std::string_view before = trimmed(text.substr(0, at));
    const std::string_view after = trimmed(text.substr(at + 1));
    if (text[at] != 'x' || before.empty() || after.empty() ||
        has_part("+-*/=(", before.substr(before.size() - 1)))
        return false;
    if (starts_with_digit(before.substr(before.size() - 1)) && starts_with_digit(after)) return true;
    return text[at - 1] == ' ' && text[at + 1] == ' ' && after.find_first_of("+*/=^") != 0 &&
           !after.starts_with("- ");
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
    text.remove_prefix(digits.size());
    return digits;
}

Rational whole_number(std::string_view digits) {
    Rational number;
    for (const char digit : digits) number = number * 10 + (digit - '0');
    return number;
}

/// The runs of digits in "1,500.25", and the mark before each but the first.
struct DigitGroups {
    Names groups;
    std::string marks;
};

DigitGroups take_groups(std::string_view& text) {
    DigitGroups numeral{{take_digits(text)}, ""};
    while (text.find_first_of(".,' ") == 0) {
        std::string_view rest = text.substr(1);
        const std::string_view group = take_digits(rest);
        const bool parts_thousands = group.size() == digits_in_a_group && !rest.starts_with('/');
        if (group.empty() || (text.find_first_of("' ") == 0 && !parts_thousands)) break;
        numeral.groups.push_back(group);
        numeral.marks += text.front();
        text = rest;
    }
    return numeral;
}

bool ends_in_decimals(const DigitGroups& numeral, char decimal_mark) {
    const auto& [groups, marks] = numeral;
    if (!marks.ends_with('.') && !marks.ends_with(',')) return false;
    if (marks.size() > 1) return marks.front() != marks.back();
    const std::string_view whole = groups.front();
    const bool could_be_thousands = groups.back().size() == digits_in_a_group && !whole.empty() &&
                                    whole.size() <= digits_in_a_group && !whole.starts_with('0');
    return !could_be_thousands || marks.back() == decimal_mark;
}

/// True if the groups are those of a whole number: 1,500,000, or 15,00,000 as it is written in India.
bool are_thousands(const Names& groups) {
    const auto is_a_group = [](std::string_view group) {
        return group.size() == 2 || group.size() == digits_in_a_group;
    };
    return groups.size() == 1 ||
           (groups.front().size() <= digits_in_a_group && groups.back().size() == digits_in_a_group &&
            std::all_of(groups.begin() + 1, groups.end(), is_a_group));
}

std::optional<Rational> take_decimal(std::string_view& text, char decimal_mark) {
    DigitGroups numeral = take_groups(text);
    std::string digits;
    for (const std::string_view group : numeral.groups) digits += group;
    std::string scale = "1";
    if (ends_in_decimals(numeral, decimal_mark)) {
        scale.append(numeral.groups.back().size(), '0');
        numeral.groups.pop_back();
    }
    if (digits.empty() || !are_thousands(numeral.groups)) return std::nullopt;
    return whole_number(digits) / whole_number(scale);
}

/// Takes a fraction of two whole numbers, such as 3/2. Takes nothing from any other text, even 3/2^2 or
/// 3/2.5.
std::optional<Rational> take_fraction(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view above = take_digits(rest);
    if (above.empty() || !rest.starts_with('/')) return std::nullopt;
    rest.remove_prefix(1);
    const DigitGroups below = take_groups(rest);
    const Rational divisor = whole_number(below.groups.front());
    if (divisor.is_zero() || !below.marks.empty() || rest.starts_with('^')) return std::nullopt;
    text = rest;
    return whole_number(above) / divisor;
}

}  // namespace

std::string in_keyboard_signs(std::string_view text) {
    const std::u16string printed = to_utf16(fold_case(without_direction_marks(text)));
    std::u16string typed;
    for (std::size_t at = 0; at < printed.size(); ++at) {
        const std::size_t lowered = printed.find_first_not_of(raised_signs, at);
        if (lowered != at && (at == 0 || raised_signs.find(printed[at - 1]) == std::u16string_view::npos)) {
            // Raised digits are the top of a fraction in ¹⁄₂, and otherwise a power.
            const bool is_a_top = lowered < printed.size() && plain_sign(printed[lowered]) == u'/' &&
                                  printed[lowered + 1] >= u'₀' && printed[lowered + 1] <= u'₉';
            typed += is_a_top ? u' ' : u'^';
        }
        if (const std::string_view fraction = fraction_of_sign(printed[at]); !fraction.empty()) {
            typed += u' ' + to_utf16(fraction);
        } else {
            typed += printed[at] == u'÷' ? u" / " : std::u16string(1, plain_sign(printed[at]));
        }
    }
    std::string plain = single_spaced(to_utf8(typed));
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (is_times_sign(plain, at)) plain[at] = '*';
        if (at > 0 && plain.compare(at - 1, 3, " : ") == 0) plain[at] = '/';
    }
    return plain;
}

std::optional<Rational> take_numeral(std::string_view& text, char decimal_mark) {
    if (std::optional<Rational> fraction = take_fraction(text)) return fraction;
    std::optional<Rational> number = take_decimal(text, decimal_mark);
    if (!number || !text.starts_with(' ')) return number;
    std::string_view rest = text.substr(1);
    if (const std::optional<Rational> part = take_fraction(rest)) {
        *number += *part;
        text = rest;
    }
    return number;
}

}  // namespace mazepress
