#include "compiler/manifest/types/items.hpp"

#include <fmt/format.h>

#include "compiler/unicode/unicode.hpp"
#include "compiler/words/numbers.hpp"

namespace mazepress {

std::string read_item(const Value& value) {
    std::string text = single_spaced(value.text());
    if (text.empty()) value.refuse("text");
    if (value.node.plain && text.size() == 3 && text.starts_with('0') &&
        value.at().source->text()[value.at().offset - 1] == ',') {
        throw Problem(value.at(), "the comma before this divides the list",
                      "put a number that has a comma in quotes: \"1,000\"");
    }
    return text;
}

Type<Texts> items_type() {
    return {{"a list", schema::one_or_list_of(schema::text())}, [](const Value& value) {
                const std::string& typed = value.node.text;
                if (typed.find(',') != std::string::npos || std::ranges::count(typed, ' ') > 1) {
                    value.refuse("a list", "put it in square brackets, with commas between: [cat, dog]");
                }
                return list_type(Type<std::string>{{}, read_item}, "").read(value);
            }};
}

Items plain(const Texts& texts) {
    Items items;
    for (const Setting<std::string>& text : texts) items.push_back(*text);
    return items;
}

bool mean_the_same(const std::string& one, const std::string& other) {
    const std::optional<double> number = parse_number(one);
    return fold_case(one) == fold_case(other) || (number && number == parse_number(other));
}

void require_one_of(const Value& value, std::string_view what,
                    const std::vector<std::pair<std::string_view, bool>>& ways, std::string hint) {
    if (std::ranges::count_if(ways, [](const auto& way) { return way.second; }) == 1) return;
    Names names;
    for (const auto& way : ways) names.push_back(way.first);
    throw Problem(value.at(), fmt::format("{} takes exactly one of {}", what, listed(names, "and", "'")),
                  std::move(hint));
}

}  // namespace mazepress
