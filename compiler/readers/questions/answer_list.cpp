#include <algorithm>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/values/meaning.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/bank_answers.hpp"

namespace mazepress {
namespace {

bool is_figure(char sign) {
    return sign >= '0' && sign <= '9';
}

bool has_comma_in_a_number(std::string_view text) {
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == ',' && is_figure(text[at - 1]) && is_figure(text[at + 1])) return true;
    }
    return false;
}

/// True if a cell with no space after its commas, such as "6,8", is a list and not one answer.
bool is_several_answers(const Setting<std::string>& cell, const CommaClues& clues) {
    const std::string& text = *cell;
    if (!has_part(text, ",") || has_part(clues.answer, ",") || text.starts_with('(')) return false;
    if (!has_comma_in_a_number(text) || !has_a_value(text)) return true;
    const Names parts = split(text, ',');
    const auto starts_with_zero = [](std::string_view part) { return part.starts_with('0'); };
    if (std::ranges::any_of(parts, starts_with_zero) || has_comma_in_a_number(clues.question)) return false;
    const std::string_view last = parts.back();
    if (std::ranges::find_if_not(last, is_figure) - last.begin() != 3) return clues.decimal_mark == '.';
    // A wrong answer is about as long as the right one. So 1,200 is one answer if the right one is 900, and
    // 90,110 is two if it is 100.
    const auto is_about_as_long = [&](std::string_view one) {
        return std::abs(std::ranges::count_if(one, is_figure) -
                        std::ranges::count_if(clues.answer, is_figure)) <= 1;
    };
    const bool fits_as_several = std::ranges::all_of(parts, is_about_as_long);
    if (fits_as_several != is_about_as_long(text)) return fits_as_several;
    throw Problem(cell.at, "number-or-list"_msg(text));
}

}  // namespace

Texts answers_listed_in(const Setting<std::string>& cell, const CommaClues& clues) {
    Texts answers;
    const auto add = [&](const Names& texts) {
        for (const std::string_view text : texts) answers.push_back({std::string(text), cell.at});
    };
    if (has_part(*cell, ";") || has_part(clues.answer, ", ")) {
        add(split(*cell, ';'));
    } else if (has_part(*cell, "|") && !has_part(clues.answer, "|")) {
        add(split(*cell, '|'));
    } else if (has_part(*cell, ", ") || !is_several_answers(cell, clues)) {
        add(split(*cell, ", "));
    } else {
        add(split(*cell, ','));
    }
    return answers;
}

}  // namespace mazepress
