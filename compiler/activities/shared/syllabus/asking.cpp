#include "compiler/activities/shared/syllabus/asking.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "compiler/activities/shared/lesson/question.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "core/arithmetic/random.hpp"

namespace mazepress {
namespace {

std::string filled(std::string_view pattern, Fillings fillings) {
    fmt::dynamic_format_arg_store<fmt::format_context> texts;
    for (const Filling& filling : fillings) texts.push_back(filling.text);
    return fmt::vformat(pattern, texts);
}

/// Five figures or more are grouped in threes.
std::string whole_text(std::int64_t number, const Locale& locale) {
    constexpr std::int64_t least_grouped = 10'000;
    std::string text = std::to_string(std::abs(number));
    for (auto place = std::ssize(text) - 3; std::abs(number) >= least_grouped && place > 0; place -= 3)
        text.insert(static_cast<std::size_t>(place), locale.decimal_mark == '.' ? "," : "\u00A0");
    return number < 0 ? '-' + text : text;
}

std::string fraction_text(Number number) {
    const std::int64_t bottom = number.denominator();
    const std::int64_t wholes = number.numerator() / bottom;
    if (bottom == 1) return std::to_string(wholes);
    const std::string part = fmt::format("{}/{}", number.numerator() % bottom, bottom);
    return wholes == 0 ? part : fmt::format("{} {}", wholes, part);
}

std::string decimal_text(Number number, const Locale& locale) {
    constexpr std::int64_t finest = 10'000;
    if (finest % number.denominator() != 0) return "";
    const std::int64_t parts = number.numerator() * (finest / number.denominator());
    std::string decimals = fmt::format("{:04}", parts % finest);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return whole_text(parts / finest, locale) + (decimals.empty() ? "" : locale.decimal_mark + decimals);
}

std::string money_text(std::int64_t hundredths, const Locale& locale) {
    const Currency& money = locale.money.value();
    if (hundredths < 100 && !money.small.empty()) return filled(money.small, {std::to_string(hundredths)});
    const std::string change =
        hundredths % 100 == 0 ? "" : fmt::format("{}{:02}", locale.decimal_mark, hundredths % 100);
    return filled(money.large, {whole_text(hundredths / 100, locale) + change});
}

std::string time_text(std::int64_t minutes, int hours_on_the_clock, const Locale& locale) {
    constexpr std::int64_t minutes_in_a_day = 1440;
    const std::int64_t today = (minutes + minutes_in_a_day) % minutes_in_a_day;
    const std::int64_t hour = hours_on_the_clock == 24 ? today / 60 : (today / 60 + 11) % 12 + 1;
    return fill_in(locale.time, {{"h", std::to_string(hour)}, {"m", fmt::format("{:02}", today % 60)}});
}

}  // namespace

int Asking::between(int least, int most) {
    return least + static_cast<int>(random_.below(static_cast<std::size_t>(most - least) + 1));
}

std::string Asking::maths(std::string_view pattern, Fillings fillings) const {
    std::string text = filled(pattern, fillings);
    for (const auto& [usual, own] :
         {std::pair<std::string_view, const std::string&>("×", locale.times), {"÷", locale.divide}}) {
        for (std::size_t at = 0; (at = text.find(usual, at)) != std::string::npos; at += own.size())
            text.replace(at, usual.size(), own);
    }
    return text;
}

std::string Asking::say(Saying saying, Fillings fillings) const {
    return filled(translated(saying, locale), fillings);
}

std::string Asking::text(Number number, Written form) const {
    const std::int64_t top = number.numerator();
    if (form == Written::fraction) return top > 0 ? fraction_text(number) : "";
    if (form == Written::decimal) return top > 0 ? decimal_text(number, locale) : "";
    if (number.denominator() != 1) return "";
    switch (form) {
        case Written::money: return top > 0 ? money_text(top, locale) : "";
        case Written::time: return time_text(top, locale.hours_on_the_clock, locale);
        case Written::dial: return time_text(top, 12, locale);
        default: return top >= 0 || form == Written::integer ? whole_text(top, locale) : "";
    }
}

void Asking::ask(const std::string& question, const std::string& answer) {
    made_ = {question, answer};
    claim("{}");
}

void Asking::ask(const std::string& question, Number answer, Written form, std::string_view unit) {
    answer_ = answer;
    form_ = form;
    unit_ = unit;
    const std::string written = text(answer, form);
    ask(question, written.empty() ? "" : written + unit_);
}

void Asking::sum(const std::string& question, const std::string& answer) {
    ask(question, answer);
    made_.claim = question + " = {}";
}

void Asking::sum(const std::string& question, Number answer, Written form) {
    ask(question, answer, form);
    made_.claim = question + " = {}";
}

void Asking::gap(const std::string& question, Number answer, Written form) {
    ask(question, answer, form);
    made_.claim = std::string(question).replace(question.find('?'), 1, "{}");
}

void Asking::claim(const std::string& pattern) {
    made_.claim = made_.text + '\n' + pattern;
}

void Asking::also_right(const std::string& answer) {
    made_.also_right.push_back(answer);
}

void Asking::wrong(const std::string& answer, Saying mistake) {
    const auto holds_it = [&](const Items& items) { return std::ranges::count(items, answer) > 0; };
    if (answer.empty() || answer == made_.answer || holds_it(made_.wrong) || holds_it(made_.also_right))
        return;
    made_.wrong.push_back(answer);
    made_.mistakes.push_back(translated(mistake, locale));
}

void Asking::wrong(Number answer, Saying mistake) {
    if (const std::string written = text(answer, form_); !written.empty()) wrong(written + unit_, mistake);
}

void Asking::out_by(Number amount, Saying mistake) {
    wrong(answer_ + amount, mistake);
    wrong(answer_ - amount, mistake);
}

}  // namespace mazepress
