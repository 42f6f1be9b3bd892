#include <fmt/format.h>

#include "compiler/manifest/types/types.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/numbers.hpp"

namespace mazepress {
namespace {

using Texts = std::vector<Setting<std::string>>;

constexpr int most_items = 1000;
constexpr int usual_count = 12;

struct TrailFields {
    Texts words;
    Texts items;
    Texts decoys;
    Setting<int> count_by;
    Setting<int> from;
    Setting<int> to;
};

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

Texts read_items(const Value& value) {
    const std::string& typed = value.node.text;
    if (typed.find(',') != std::string::npos || std::ranges::count(typed, ' ') > 1) {
        value.refuse("a list", "put it in square brackets, with commas between: [cat, dog]");
    }
    return list_type(Type<std::string>{{}, read_item}, "").read(value);
}

Setting<int> read_number(const Value& value) {
    const auto number = parse_whole(value.word("a whole number"));
    if (!number || std::abs(*number) > 1'000'000) value.refuse("a whole number of up to a million");
    return {*number, value.at()};
}

Setting<int> read_step(const Value& value) {
    const Setting<int> step = read_number(value);
    if (*step == 0) value.refuse("a step of 1 or more");
    return step;
}

TrailFields read_fields(const Value& value) {
    const Type<Texts> items{{}, read_items};
    const Type<Setting<int>> number{{}, read_number};
    TrailFields fields;
    value.read_fields({field("words", fields.words, items),
                       field("count_by", fields.count_by, Type<Setting<int>>{{}, read_step}),
                       field("from", fields.from, number), field("to", fields.to, number),
                       field("items", fields.items, items), field("decoys", fields.decoys, items)});
    return fields;
}

/// Wrong letters come from the words themselves, and for Latin letters from the alphabet too.
void add_words(Trail& trail, const Texts& words) {
    std::set<std::string> letters;
    for (const Setting<std::string>& word : words) {
        Trail::Sequence& sequence = trail.sequences.emplace_back(Trail::Sequence{graphemes(*word), word});
        std::erase(sequence.items, " ");
        letters.insert(sequence.items.begin(), sequence.items.end());
    }
    const auto has_any = [&](char first) {
        return std::ranges::any_of(
            letters, [&](const std::string& letter) { return letter[0] >= first && letter[0] < first + 26; });
    };
    const char first = has_any('a') ? 'a' : 'A';
    for (int index = 0; index < 26 && has_any(first); ++index) {
        letters.emplace(1, static_cast<char>(first + index));
    }
    if (trail.decoys.empty()) trail.decoys.assign(letters.begin(), letters.end());
}

void add_list(Trail& trail, std::vector<std::string> items, Position at) {
    std::string answer;
    for (const std::string& item : items) answer.append(answer.empty() ? "" : ", ").append(item);
    trail.sequences.push_back({std::move(items), {std::move(answer), at}});
}

void add_count(Trail& trail, const TrailFields& fields) {
    const int from = fields.from.given() ? *fields.from : *fields.count_by;
    const int step = fields.to.given() && *fields.to < from ? -std::abs(*fields.count_by) : *fields.count_by;
    const int to = fields.to.given() ? *fields.to : from + (usual_count - 1) * step;
    const int steps = (to - from) / step;
    if ((to - from) * std::int64_t{step} < 0 || steps >= most_items) {
        throw Problem(fields.to.at,
                      fmt::format("counting from {} in steps of {} does not reach {} within {} numbers", from,
                                  step, to, with_commas(most_items)));
    }
    if (steps == 0) {
        throw Problem(fields.to.at, fmt::format("this count has only one number, {}", from),
                      "'to' is the last number, as in {count_by: 7, to: 84}");
    }
    std::vector<std::string> numbers;
    for (int index = 0; index <= steps; ++index) numbers.push_back(std::to_string(from + index * step));
    add_list(trail, std::move(numbers), fields.count_by.at);
    trail.first = from;
    trail.step = step;
}

std::shared_ptr<const Trail> read_trail(const Value& value) {
    if (canonical(value.node.text) == "none") return nullptr;
    TrailFields fields;
    if (!value.is_map()) value.refuse("one of {words: [...]}, {count_by: 5} or {items: [...]}");
    if (!value.diagnostics.attempt([&] { fields = read_fields(value); })) return nullptr;
    const bool counts = fields.count_by.given();
    if (std::ranges::count(std::array{!fields.words.empty(), counts, !fields.items.empty()}, true) != 1 ||
        (!counts && (fields.from.given() || fields.to.given()))) {
        throw Problem(value.at(), "a trail takes exactly one of 'words', 'count_by' and 'items'",
                      "'from' and 'to' go with 'count_by'");
    }
    Trail trail;
    for (const Setting<std::string>& decoy : fields.decoys) trail.decoys.push_back(*decoy);
    if (counts) {
        trail.kind = Trail::Kind::count;
        add_count(trail, fields);
    } else if (fields.words.empty()) {
        trail.kind = Trail::Kind::items;
        std::vector<std::string> items;
        for (const Setting<std::string>& item : fields.items) items.push_back(*item);
        if (trail.decoys.empty()) trail.decoys = items;
        add_list(trail, std::move(items), value.at());
    } else {
        add_words(trail, fields.words);
    }

    std::set<std::string> different;
    for (const std::string& decoy : trail.decoys) different.insert(fold_case(decoy));
    for (const Trail::Sequence& sequence : trail.sequences) {
        if (different.size() == 1 && std::ranges::count(sequence.items, *different.begin(), fold_case) > 0) {
            throw Problem(value.at(), "this trail has nothing wrong to put down the wrong turns",
                          "add 'decoys: [...]' that differ from its items");
        }
    }
    return std::make_shared<const Trail>(std::move(trail));
}

}  // namespace

Type<std::shared_ptr<const Trail>> trail_type() {
    const std::string texts = schema::one_or_list_of(schema::text());
    const std::string number = schema::whole(-1'000'000, 1'000'000);
    return {{"`{words: [...]}`, `{count_by: 5, from: 5, to: 60}` or `{items: [...]}`, each with optional "
             "`decoys`; or `none`",
             schema::any_of({schema::one_word_of({"none"}), schema::map_of({{"words", texts},
                                                                            {"count_by", number},
                                                                            {"from", number},
                                                                            {"to", number},
                                                                            {"items", texts},
                                                                            {"decoys", texts}})})},
            read_trail};
}

}  // namespace mazepress
