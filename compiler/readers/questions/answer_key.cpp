#include <algorithm>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/bank_answers.hpp"
#include "compiler/readers/questions/headings.hpp"

namespace mazepress {
namespace {

/// Letter case counts only between options that differ in nothing else.
std::vector<std::size_t> options_with_text(const KeyedRow& row) {
    std::vector<std::size_t> alike;
    for (std::size_t place = 0; place < row.options.size(); ++place) {
        if (*row.options[place] == *row.key) return {place};
        if (fold_case(*row.options[place]) == fold_case(*row.key)) alike.push_back(place);
    }
    return alike.size() == 1 ? alike : std::vector<std::size_t>();
}

/// The key may name several, as in "1,3".
std::vector<std::size_t> options_with_labels(const KeyedRow& row, Labelling labelling) {
    std::vector<std::size_t> places;
    for (const std::string_view label : split(*row.key, has_part(*row.key, ";") ? ';' : ',')) {
        const std::size_t place = option_labelled(label, labelling).value_or(row.options.size());
        if (place >= row.options.size() || row.options[place]->empty()) return {};
        places.push_back(place);
    }
    return places;
}

void refuse_disagreement(const std::vector<KeyedRow>& rows, KeyForm one, KeyForm other) {
    for (const KeyedRow& row : rows) {
        const std::vector<std::size_t> first = right_options(row, one);
        const std::vector<std::size_t> second = right_options(row, other);
        if (first.empty() || second.empty() || first == second) continue;
        throw Problem(row.key.at, "answer-or-option"_msg(*row.key, *row.options[second.front()],
                                                         other == KeyForm::number));
    }
}

}  // namespace

std::vector<std::size_t> right_options(const KeyedRow& row, KeyForm form) {
    if (row.key->empty()) return {};
    if (form == KeyForm::text) return options_with_text(row);
    return options_with_labels(row, form == KeyForm::number ? Labelling::numbers : Labelling::letters);
}

std::optional<KeyForm> form_of_keys(const std::vector<KeyedRow>& rows) {
    const auto rows_in = [&](KeyForm form) {
        return std::ranges::count_if(rows,
                                     [&](const KeyedRow& row) { return !right_options(row, form).empty(); });
    };
    constexpr std::array forms{KeyForm::text, KeyForm::number, KeyForm::letter};
    const KeyForm best = std::ranges::max(forms, {}, rows_in);
    if (rows_in(best) == 0) return std::nullopt;
    for (const KeyForm form : forms) {
        if (form > best && rows_in(form) == rows_in(best)) refuse_disagreement(rows, best, form);
    }
    return best;
}

}  // namespace mazepress
