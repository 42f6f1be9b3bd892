#include <fmt/format.h>

#include "compiler/kinds/teaching/trail.hpp"
#include "compiler/manifest/types/types.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/blanks.hpp"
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
    for (const Setting<std::string>& decoy : fields.decoys) {
        if (has_maze_blank(*decoy))
            value.diagnostics.warning(decoy.at,
                                      fmt::format("the decoy {} is printed as it stands", quote(*decoy)),
                                      "nothing is filled in here");
    }
    return fields;
}

TrailItems plain(const Texts& texts) {
    TrailItems items;
    for (const Setting<std::string>& text : texts) items.push_back(*text);
    return items;
}

Kind read_count(const TrailFields& fields) {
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
    return counting_trail(from, step, steps + 1, plain(fields.decoys), fields.count_by.at);
}

Kinds read_spelling(const TrailFields& fields, Position at) {
    const auto trails_for = [words = fields.words, decoys = plain(fields.decoys),
                             at](const std::string& name) {
        Texts filled;
        for (const Setting<std::string>& word : words)
            filled.push_back({fill_in(*word, {{"name", name}}), word.at});
        std::vector<Setting<Kind>> trails;
        for (const Kind& trail : spelling_trails(filled, decoys, at))
            trails.push_back({trail, trail->describe().answer.at});
        return Cycle(std::move(trails));
    };
    Kinds kinds{trails_for("{name}"), true};
    if (std::ranges::any_of(fields.words, [](const auto& word) { return has_blank(*word, "name"); }))
        kinds.for_pupil = trails_for;
    return kinds;
}

Kinds read_trail(const Value& value) {
    if (canonical(value.node.text) == "none") return {};
    TrailFields fields;
    if (!value.is_map()) value.refuse("one of {words: [...]}, {count_by: 5} or {items: [...]}");
    if (!value.diagnostics.attempt([&] { fields = read_fields(value); })) return {};
    const bool counts = fields.count_by.given();
    if (std::ranges::count(std::array{!fields.words.empty(), counts, !fields.items.empty()}, true) != 1 ||
        (!counts && (fields.from.given() || fields.to.given()))) {
        throw Problem(value.at(), "a trail takes exactly one of 'words', 'count_by' and 'items'",
                      "'from' and 'to' go with 'count_by'");
    }
    if (counts) return {Cycle(read_count(fields))};
    if (fields.words.empty())
        return {Cycle(listed_trail(plain(fields.items), plain(fields.decoys), value.at()))};
    return read_spelling(fields, value.at());
}

Input trail_input() {
    return {.widget = Widget::fields,
            .choices = {{"none"}},
            .fields = {{"words", "Words to spell", Widget::list, "friend, because"},
                       {"count_by", "Or count in steps of", Widget::number},
                       {"from", "Count from", Widget::number},
                       {"to", "Count up to", Widget::number},
                       {"items", "Or things to find in order", Widget::list, "Mon, Tue, Wed"},
                       {"decoys", "Wrong ones to scatter", Widget::list}}};
}

}  // namespace

Type<Kinds> trail_type() {
    const Schema texts = schema::one_or_list_of(schema::text());
    const Schema number = schema::whole(-1'000'000, 1'000'000);
    return {{"`{words: [...]}`, `{count_by: 5, from: 5, to: 60}` or `{items: [...]}`, each with optional "
             "`decoys`; or `none`",
             schema::any_of({schema::one_word_of({"none"}), schema::map_of({{"words", texts},
                                                                            {"count_by", number},
                                                                            {"from", number},
                                                                            {"to", number},
                                                                            {"items", texts},
                                                                            {"decoys", texts}})}),
             trail_input},
            read_trail};
}

}  // namespace mazepress
