#include "compiler/readers/roster/workbook/number_format.hpp"

#include <cmath>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {

NumberFormat::NumberFormat(std::string_view code, const Conventions& conventions)
    : sections_(sections_of(code.empty() ? "General" : code)), conventions_(conventions) {
    if (sections_.back().is_for_text()) {
        for_text_ = std::move(sections_.back());
        sections_.pop_back();
    }
    if (sections_.empty()) sections_ = sections_of("General");
}

/// The index of the section that shows the number, which is past the last if none does. Without conditions,
/// the sections are for positive numbers, negative ones and zero.
std::size_t NumberFormat::section_for(double number) const {
    const std::size_t count = sections_.size();
    const auto& first = sections_[0].condition;
    if (count == 1) return first && !first->holds_for(number) ? 1 : 0;
    if (first ? first->holds_for(number) : number > 0 || (number == 0 && count == 2)) return 0;
    const auto& second = sections_[1].condition;
    return (second ? second->holds_for(number) : number < 0 || count == 2) ? 1 : 2;
}

/// A section that only negative numbers reach shows their sign in its own way, such as by brackets.
bool NumberFormat::needs_a_minus(std::size_t section) const {
    const auto& own = sections_[section].condition;
    if (own) return own->holds_for(0) || own->limit > 0;
    return section != 1 ||
           (sections_.size() == 2 && sections_[0].condition && !sections_[0].condition->holds_for(0));
}

std::string NumberFormat::moment(double serial, const FormatSection& section) const {
    // These locales ask for the computer's own long date or time, and the rest of the code is American.
    const std::string locale = canonical(section.locale);
    std::string_view code;
    if (locale == "f800" || locale == "x_sysdate") code = conventions_.long_date;
    if (locale == "f400" || locale == "x_systime") code = conventions_.long_time;
    if (!code.empty()) return shown_moment(serial, sections_of(code).front(), conventions_);
    const Conventions* named = find_conventions(section.locale);
    return shown_moment(serial, section, named ? *named : conventions_);
}

std::string NumberFormat::shown(double number) const {
    if (!std::isfinite(number)) return "#NUM!";
    const std::size_t place = section_for(number);
    if (place >= sections_.size() || (sections_[place].is_for_a_moment() && !is_a_serial(number)))
        return NumberFormat("General", conventions_).shown(number);
    const FormatSection& section = sections_[place];
    if (section.is_for_a_moment()) return moment(number, section);
    const std::string text = shown_figures(std::abs(number), section.tokens, conventions_);
    const bool is_signed =
        number < 0 && needs_a_minus(place) && text != shown_figures(0, section.tokens, conventions_);
    return is_signed ? "-" + std::string(trimmed(text)) : text;
}

std::string NumberFormat::shown(const std::string& text) const {
    // A code may repeat the text hundreds of times, so one that is too long to print is left alone.
    if (!for_text_ || text.size() > limits::text_characters) return text;
    std::string whole;
    for (const FormatToken& token : for_text_->tokens)
        whole += token.stands == Stands::general ? text : token.text;
    return whole;
}

bool NumberFormat::shows_a_date() const {
    const FormatSection& first = sections_.front();
    return first.has(Stands::day) || first.has(Stands::month) || first.has(Stands::year);
}

}  // namespace mazepress
