#include "compiler/readers/roster/workbook/format_code.hpp"

#include <algorithm>
#include <map>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

char small_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_part_of_a_moment(const FormatToken& token) {
    return token.stands >= Stands::year && token.stands <= Stands::elapsed;
}

/// An m is the minute, and not the month, just after hours or just before seconds.
void find_minutes(FormatSection& section) {
    std::vector<FormatToken*> parts;
    for (FormatToken& token : section.tokens) {
        if (is_part_of_a_moment(token)) parts.push_back(&token);
    }
    const auto has_letter = [&](std::size_t place, char letter) {
        return place < parts.size() && parts[place]->text.front() == letter;
    };
    for (std::size_t place = 0; place < parts.size(); ++place) {
        if (parts[place]->stands == Stands::month && parts[place]->text.size() <= 2 &&
            ((place > 0 && has_letter(place - 1, 'h')) || has_letter(place + 1, 's')))
            parts[place]->stands = Stands::minute;
    }
}

class CodeReader {
public:
    explicit CodeReader(std::string_view code) : rest_(code) {}

    std::vector<FormatSection> read() && {
        while (!rest_.empty()) {
            if (!read_sign() && !read_word()) add(Stands::text, take_character());
        }
        std::ranges::for_each(sections_, find_minutes);
        return std::move(sections_);
    }

private:
    std::string take(std::size_t bytes) {
        const std::string_view part = rest_.substr(0, bytes);
        rest_.remove_prefix(part.size());
        return std::string(part);
    }

    std::string take_character() {
        std::size_t bytes = 0;
        if (!rest_.empty()) next_character(rest_, bytes);
        return take(bytes);
    }

    std::string take_enclosed(char closing) {
        std::string inside = take(rest_.find(closing));
        take(1);
        return inside;
    }

    void add(Stands stands, std::string text) {
        sections_.back().tokens.push_back({stands, std::move(text)});
    }

    bool read_sign() {
        static const std::map<char, Stands> signs{
            {'0', Stands::figure}, {'#', Stands::figure},  {'?', Stands::figure}, {'.', Stands::point},
            {',', Stands::comma},  {'%', Stands::percent}, {'/', Stands::slash},  {'@', Stands::general}};
        const char sign = rest_.front();
        if (!signs.contains(sign) && !has_part(";\"[\\_*", rest_.substr(0, 1))) return false;
        take(1);
        switch (sign) {
            case ';': sections_.emplace_back(); break;
            case '"': add(Stands::text, take_enclosed('"')); break;
            case '[': read_bracketed(take_enclosed(']')); break;
            case '\\': add(Stands::text, take_character()); break;
            case '_':  // A gap as wide as the next character.
                take_character();
                add(Stands::text, " ");
                break;
            case '*': take_character(); break;  // It would fill what is left of the cell.
            default: add(signs.at(sign), {sign});
        }
        return true;
    }

    /// Colours are passed over.
    void read_bracketed(const std::string& inside) {
        FormatSection& section = sections_.back();
        const std::size_t signs = std::min(inside.find_first_not_of("<>="), inside.size());
        if (inside.starts_with('$')) {
            const std::size_t dash = inside.find('-');
            if (dash != std::string::npos) section.locale = inside.substr(dash + 1);
            add(Stands::text, inside.substr(0, dash).substr(1));
        } else if (signs > 0) {
            section.condition = {inside.substr(0, signs),
                                 parse_number(trimmed(inside.substr(signs))).value_or(0)};
        } else if (const std::string unit = canonical(inside);
                   !unit.empty() && unit.find_first_not_of("hms") == std::string::npos) {
            add(Stands::elapsed, unit);
        }
    }

    bool read_word() {
        static const std::map<std::string_view, Stands> words{{"general", Stands::general},
                                                              {"am/pm", Stands::half_of_day},
                                                              {"a/p", Stands::half_of_day},
                                                              {"e+", Stands::exponent},
                                                              {"e-", Stands::exponent}};
        static const std::map<char, Stands> letters{{'y', Stands::year},
                                                    {'m', Stands::month},
                                                    {'d', Stands::day},
                                                    {'h', Stands::hour},
                                                    {'s', Stands::second}};
        for (const auto& [word, stands] : words) {
            if (!std::ranges::equal(rest_.substr(0, word.size()), word, {}, small_letter)) continue;
            add(stands, take(word.size()));
            return true;
        }
        const char letter = small_letter(rest_.front());
        if (!letters.contains(letter)) return false;
        std::string run;
        for (; !rest_.empty() && small_letter(rest_.front()) == letter; take(1)) run += letter;
        add(letters.at(letter), std::move(run));
        return true;
    }

    std::string_view rest_;
    std::vector<FormatSection> sections_ = std::vector<FormatSection>(1);
};

}  // namespace

bool FormatCondition::holds_for(double number) const {
    if (number == limit) return has_part(signs, "=");
    return has_part(signs, number < limit ? "<" : ">");
}

bool FormatSection::has(Stands stands) const {
    return std::ranges::count(tokens, stands, &FormatToken::stands) > 0;
}

bool FormatSection::is_for_text() const {
    return std::ranges::any_of(tokens, [](const FormatToken& token) {
        return token.stands == Stands::general && token.text == "@";
    });
}

bool FormatSection::is_for_a_moment() const {
    return std::ranges::any_of(tokens, is_part_of_a_moment);
}

std::vector<FormatSection> sections_of(std::string_view code) {
    constexpr std::size_t longest_in_excel = 255;
    return CodeReader(code.substr(0, longest_in_excel)).read();
}

std::string_view built_in_format(unsigned number) {
    static const std::map<unsigned, std::string_view> codes{{1, "0"},
                                                            {2, "0.00"},
                                                            {3, "#,##0"},
                                                            {4, "#,##0.00"},
                                                            {5, "$#,##0;($#,##0)"},
                                                            {6, "$#,##0;($#,##0)"},
                                                            {7, "$#,##0.00;($#,##0.00)"},
                                                            {8, "$#,##0.00;($#,##0.00)"},
                                                            {9, "0%"},
                                                            {10, "0.00%"},
                                                            {11, "0.00E+00"},
                                                            {12, "# ?/?"},
                                                            {13, "# ?\?/??"},
                                                            {14, "yyyy-mm-dd"},
                                                            {15, "d-mmm-yy"},
                                                            {16, "d-mmm"},
                                                            {17, "mmm-yy"},
                                                            {18, "h:mm AM/PM"},
                                                            {19, "h:mm:ss AM/PM"},
                                                            {20, "h:mm"},
                                                            {21, "h:mm:ss"},
                                                            {22, "yyyy-mm-dd h:mm"},
                                                            {37, "#,##0;(#,##0)"},
                                                            {38, "#,##0;(#,##0)"},
                                                            {39, "#,##0.00;(#,##0.00)"},
                                                            {40, "#,##0.00;(#,##0.00)"},
                                                            {41, "#,##0;(#,##0);-"},
                                                            {42, "$#,##0;$(#,##0);$-"},
                                                            {43, "#,##0.00;(#,##0.00);-"},
                                                            {44, "$#,##0.00;$(#,##0.00);$-"},
                                                            {45, "mm:ss"},
                                                            {46, "[h]:mm:ss"},
                                                            {47, "mm:ss.0"},
                                                            {48, "##0.0E+0"}};
    const auto found = codes.find(number);
    return found == codes.end() ? "General" : found->second;
}

}  // namespace mazepress
