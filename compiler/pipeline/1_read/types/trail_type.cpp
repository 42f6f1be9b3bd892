#include <fmt/format.h>

#include "compiler/activities/trail/trail.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/pipeline/1_read/types/items.hpp"

namespace mazepress {
namespace {

constexpr int most_items = 1000;
constexpr int usual_count = 12;

struct TrailFields {
    Texts words;
    Texts clues;
    Texts items;
    Texts decoys;
    Setting<int> count_by;
    Setting<int> from;
    Setting<int> to;
};

Setting<int> read_number(const Value& value) {
    const auto number = parse_whole(value.word("a whole number"));
    if (!number || std::abs(*number) > 1'000'000)
        value.refuse("a whole number of up to a million",
                     number ? "" : "write it in figures alone, as in 1000");
    return {*number, value.at()};
}

Setting<int> read_step(const Value& value) {
    const Setting<int> step = read_number(value);
    if (*step == 0) value.refuse("a step of 1 or more");
    return step;
}

TrailFields read_fields(const Value& value) {
    const Type<Texts> items = items_type();
    const Type<Setting<int>> number{{}, read_number};
    TrailFields fields;
    value.read_fields({field("words", fields.words, items),
                       field("count_by", fields.count_by, Type<Setting<int>>{{}, read_step}),
                       field("from", fields.from, number), field("to", fields.to, number),
                       field("items", fields.items, items), field("decoys", fields.decoys, items),
                       field("clues", fields.clues, list_type(text_type(), ""))});
    for (const Setting<std::string>& decoy : fields.decoys) {
        if (has_maze_blank(*decoy))
            value.diagnostics.warning(decoy.at,
                                      fmt::format("the decoy {} is printed as it stands", quote(*decoy)),
                                      "nothing is filled in here");
    }
    return fields;
}

Kind read_count(const TrailFields& fields, const TrailOptions& options) {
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
    return counting_trail(from, step, steps + 1, options);
}

const LibraryPicture* picture_of(const std::string& word, std::string_view language) {
    if (const LibraryPicture* named = picture_called(word, language)) return named;
    const LibraryPictures tagged = pictures_tagged(word, language);
    return tagged.size() == 1 && fold_case(noun_in(language, *tagged.front())) == fold_case(word)
               ? tagged.front()
               : nullptr;
}

/// A clue that is an emoji stands for its picture.
Cue cue_for(const Setting<std::string>& word, const Setting<std::string>& clue, const Tailoring& tailoring) {
    if (!trimmed(*clue).empty() && *clue != "-") {
        const LibraryPicture* picture = bare_letters(*clue).empty() ? picture_called(*clue) : nullptr;
        return {picture ? Cue::Form::picture : Cue::Form::clue, clue, picture};
    }
    const Cue::Form form = *tailoring.teaching.cue;
    if (form != Cue::Form::picture) return {form};
    if (const LibraryPicture* picture = picture_of(*word, tailoring.language)) return {form, word, picture};
    tailoring.diagnostics.note(
        word.at,
        fmt::format("the library has no picture called {}, so the word is its own cue", quote(*word)),
        "to choose a picture, give its emoji in 'clues'");
    return {Cue::Form::word};
}

Cycle<Kind> trails_for(const TrailFields& fields, Position at, const Tailoring& tailoring) {
    const TrailOptions options{fields.count_by.at.or_else(at), plain(fields.decoys),
                               tailoring.teaching.trail_choices};
    if (fields.count_by.given()) return Cycle(read_count(fields, options));
    if (fields.words.empty()) return Cycle(listed_trail(plain(fields.items), options));
    std::vector<SpeltWord> words;
    for (const Setting<std::string>& word : fields.words) {
        const Setting<std::string> filled{without_direction_marks(fill_in(*word, tailoring.names)), word.at};
        words.push_back(
            {has_pupil_blank(*word) ? filled : word,
             cue_for(filled, fields.clues.empty() ? Setting<std::string>() : fields.clues[words.size()],
                     tailoring)});
    }
    std::vector<Setting<Kind>> trails;
    for (const Kind& trail : spelling_trails(words, tailoring.teaching.alphabet, tailoring.language, options))
        trails.push_back({trail, trail->describe().answer.at});
    return Cycle(std::move(trails));
}

Kinds read_trail(const Value& value) {
    if (canonical(value.node.text) == "none") return {};
    TrailFields fields;
    if (!value.is_map()) value.refuse("one of {words: [...]}, {count_by: 5} or {items: [...]}");
    if (!value.diagnostics.attempt([&] { fields = read_fields(value); })) return {};
    const bool has_stray_range = !fields.count_by.given() && (fields.from.given() || fields.to.given());
    require_one_of(value, "a trail",
                   {{"words", !fields.words.empty() && !has_stray_range},
                    {"count_by", fields.count_by.given()},
                    {"items", !fields.items.empty() && !has_stray_range}},
                   "'from' and 'to' go with 'count_by'");
    if (!fields.clues.empty() && fields.clues.size() != fields.words.size()) {
        throw Problem(fields.clues.front().at,
                      fmt::format("this trail has {} and {}", counted(fields.words.size(), "word"),
                                  counted(fields.clues.size(), "clue")),
                      "give each word a clue, or '-' for none; in a table put semicolons between clues, and "
                      "in a list put quotes round one that has a comma");
    }
    const auto tailored = [fields, at = value.at()](const Tailoring& tailoring) {
        return trails_for(fields, at, tailoring);
    };
    return {tailored({{.trail_choices = true}, {}, value.language, value.diagnostics}), !fields.words.empty(),
            tailored,
            std::ranges::any_of(fields.words, [](const auto& word) { return has_pupil_blank(*word); })};
}

std::vector<std::string> read_alphabet(const Value& value) {
    std::vector<std::string> letters;
    if (canonical(value.node.text) == "none") return letters;
    for (const Value& item : value.items()) {
        std::string typed = fold_case(single_spaced(item.text()));
        std::ranges::replace(typed, ',', ' ');
        for (const std::string_view letter : split(typed, ' ')) letters.emplace_back(letter);
    }
    if (letters.size() == 1) letters = graphemes(letters.front());
    if (letters.size() < 2) value.refuse("two letters or more");
    return letters;
}

Input trail_input() {
    return {.widget = Widget::fields,
            .choices = {{"none"}},
            .fields = {{"words", "Words to spell", Widget::list, "friend, because"},
                       {"count_by", "Or count in steps of", Widget::number},
                       {"from", "Count from", Widget::number},
                       {"to", "Count up to", Widget::number},
                       {"items", "Or things to find in order", Widget::list, "Mon, Tue, Wed"},
                       {"decoys", "Wrong ones to scatter", Widget::list},
                       {"clues", "A clue for each word", Widget::list}}};
}

}  // namespace

Type<Kinds> trail_type() {
    const Schema texts = schema::one_or_list_of(schema::text());
    const Schema number = schema::whole(-1'000'000, 1'000'000);
    return {{"`{words: [...], clues: [...]}`, `{count_by: 5, from: 5, to: 60}` or `{items: [...]}`, each "
             "with optional "
             "`decoys`; or `none`",
             schema::any_of({schema::one_word_of({"none"}), schema::map_of({{"words", texts},
                                                                            {"count_by", number},
                                                                            {"from", number},
                                                                            {"to", number},
                                                                            {"items", texts},
                                                                            {"decoys", texts},
                                                                            {"clues", texts}})}),
             trail_input},
            read_trail};
}

Type<std::vector<std::string>> alphabet_type() {
    return {{"letters, with spaces between or in a list; or `none`", schema::one_or_list_of(schema::text()),
             [] { return Input{.example = "a b c ch d dd"}; }},
            read_alphabet};
}

}  // namespace mazepress
