#include "compiler/activities/shared/lesson/items.hpp"

#include <fmt/format.h>

#include "compiler/activities/shared/lesson/completion.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/notation.hpp"

namespace mazepress {

std::string read_item(const Value& value) {
    std::string text = single_spaced(value.text());
    if (text.empty()) value.refuse("any-text"_msg);
    return text;
}

Type<Texts> items_type() {
    return {{"a list", schema::one_or_list_of(schema::text())}, [](const Value& value) {
                const std::string& typed = value.node.text;
                if (typed.find(',') != std::string::npos || std::ranges::count(typed, ' ') > 1)
                    value.refuse("a-list"_msg, "put-in-square-brackets"_msg);
                refuse_split_numbers(value);
                return list_type(Type<std::string>{{}, read_item}, "").read(value);
            }};
}

Items plain(const Texts& texts) {
    Items items;
    for (const Setting<std::string>& text : texts) items.push_back(*text);
    return items;
}

void refuse_split_numbers(const Value& list) {
    constexpr std::string_view digits = "0123456789";
    const std::vector<const Node*>& items = list.node.items;
    const auto is_tight = [](const Node* one, const Node* next) {
        return one->plain && next->plain && next->at.offset == one->at.offset + one->at.length + 1;
    };
    if (!list.is_list() || items.size() < 2) return;
    // Someone who puts a space after other commas did not mean this one to part two items.
    const bool has_spaces = std::ranges::adjacent_find(items, std::not_fn(is_tight)) != items.end();
    for (std::size_t place = 1; place < items.size(); ++place) {
        const std::string& before = items[place - 1]->text;
        const std::string& after = items[place]->text;
        const std::string whole = before.substr(before.find_last_not_of(digits) + 1);
        const std::size_t decimals = std::min(after.find_first_not_of(digits), after.size());
        if (!is_tight(items[place - 1], items[place]) || whole.empty() || decimals == 0) continue;
        const bool may_be_one = decimals == 3 || whole == "0" || list.decimal_mark == ',';
        if ((has_spaces && may_be_one) || (decimals == 3 && after.starts_with('0')))
            throw Problem(items[place]->at, "comma-divides-number"_msg(fmt::format("{},{}", before, after)));
    }
}

void require_one_of(const Value& value, const Message& what,
                    const std::vector<std::pair<std::string_view, bool>>& ways, const Message& advice) {
    if (std::ranges::count_if(ways, [](const auto& way) { return way.second; }) == 1) return;
    Names names;
    for (const auto& way : ways) names.push_back(way.first);
    throw Problem(value.at(), "not-exactly-one-way"_msg(what, names, advice));
}

}  // namespace mazepress
