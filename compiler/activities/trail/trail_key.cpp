#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/shared/lesson/items.hpp"
#include "compiler/activities/shared/syllabus/phonics.hpp"
#include "compiler/activities/trail/trail.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/readers/regions/regions.hpp"

namespace mazepress {
namespace {

constexpr int most_items = 1000;
constexpr int usual_count = 12;

/// What shows a child which word to spell, where the teacher gives no clue.
enum class CueForm { none, word, picture };

constexpr Tuning<CueForm> cue_tuning{"cue", CueForm::word};

struct TrailFields {
    Texts words;
    Texts pattern;  ///< The words of a spelling list of ours.
    Texts clues;
    Texts items;
    Texts decoys;
    Setting<int> count_by;
    Setting<int> from;
    Setting<int> to;
};

Setting<int> read_number(const Value& value) {
    const auto number = parse_whole(value.word("any-whole-number"_msg));
    if (!number || std::abs(*number) > 1'000'000)
        value.refuse("a-number-up-to-a-million"_msg, number ? Message() : "write-figures-alone"_msg);
    return {*number, value.at()};
}

Setting<int> read_step(const Value& value) {
    const Setting<int> step = read_number(value);
    if (*step == 0) value.refuse("a-step"_msg);
    return step;
}

Texts read_pattern(const Value& value) {
    std::string typed = fold_case(value.word("any-text"_msg));
    std::ranges::replace(typed, '_', '-');
    if (typed.starts_with('-')) typed.erase(0, 1);
    Names known;
    for (const SpellingPattern& pattern : spelling_patterns()) {
        known.push_back(pattern.letters);
        if (pattern.letters != typed) continue;
        Texts words;
        for (const std::string& word : pattern.words) words.push_back({word, value.at()});
        return words;
    }
    value.refuse("one-of"_msg(known), "write-own-words"_msg);
}

TrailFields read_fields(const Value& value) {
    const Type<Texts> items = items_type();
    const Type<Setting<int>> number{{}, read_number};
    TrailFields fields;
    value.read_fields({field("words", fields.words, items),
                       field("pattern", fields.pattern, Type<Texts>{{}, read_pattern}),
                       field("count_by", fields.count_by, Type<Setting<int>>{{}, read_step}),
                       field("from", fields.from, number), field("to", fields.to, number),
                       field("items", fields.items, items), field("decoys", fields.decoys, items),
                       field("clues", fields.clues, list_type(text_type(), ""))});
    for (const Setting<std::string>& decoy : fields.decoys) {
        if (has_maze_blank(*decoy)) value.diagnostics.warning(decoy.at, "blank-in-decoy"_msg(*decoy));
    }
    return fields;
}

ActivityPtr read_count(const TrailFields& fields, const TrailOptions& options) {
    const int from = fields.from.given() ? *fields.from : *fields.count_by;
    const int step = fields.to.given() && *fields.to < from ? -std::abs(*fields.count_by) : *fields.count_by;
    const int to = fields.to.given() ? *fields.to : from + (usual_count - 1) * step;
    const int steps = (to - from) / step;
    if ((to - from) * std::int64_t{step} < 0 || steps >= most_items)
        throw Problem(fields.to.at, "count-out-of-reach"_msg(from, step, to, most_items));
    if (steps == 0) throw Problem(fields.to.at, "count-of-one-number"_msg(from));
    return counting_trail(from, step, steps + 1, options);
}

const LibraryPicture* picture_of(const std::string& word, std::string_view language) {
    if (language == "en") return picture_that_says(word);
    if (const LibraryPicture* named = picture_called(word, language)) return named;
    const LibraryPictures tagged = pictures_tagged(word, language);
    return tagged.size() == 1 && fold_case(noun_in(language, *tagged.front())) == fold_case(word)
               ? tagged.front()
               : nullptr;
}

/// A clue that is an emoji stands for its picture.
std::optional<Cue> cue_for(const Setting<std::string>& word, const Setting<std::string>& clue,
                           const Tailoring& tailoring) {
    if (!trimmed(*clue).empty() && *clue != "-")
        return Cue{clue, bare_letters(*clue).empty() ? picture_called(*clue) : nullptr};
    const CueForm form = tailoring.tunings[cue_tuning];
    if (form == CueForm::none) return std::nullopt;
    if (form == CueForm::word) return Cue{.is_the_word = true};
    if (const LibraryPicture* picture = picture_of(*word, tailoring.locale.language))
        return Cue{word, picture};
    tailoring.diagnostics.note(word.at, "no-picture-for-cue"_msg(*word));
    return Cue{.is_the_word = true};
}

SpeltWord word_at(std::size_t place, const TrailFields& fields, const Tailoring& tailoring) {
    const Setting<std::string>& word = fields.words[place];
    const Setting<std::string> filled{without_direction_marks(fill_in(*word, tailoring.names)), word.at};
    return {has_pupil_blank(*word) ? filled : word,
            cue_for(filled, fields.clues.empty() ? Setting<std::string>() : fields.clues[place], tailoring)};
}

/// `place` chooses among the words, if there are any.
ActivityPtr trail_at(std::size_t place, const TrailFields& fields, Position at, const Tailoring& tailoring) {
    const TrailOptions options{fields.count_by.at.or_else(at), plain(fields.decoys)};
    if (fields.count_by.given()) return read_count(fields, options);
    if (fields.words.empty()) return listed_trail(plain(fields.items), options);
    return spelling_trail(word_at(place, fields, tailoring), tailoring.tunings[alphabet_tuning()],
                          tailoring.locale.language, options);
}

Programme read_trail(const Value& value) {
    TrailFields fields;
    if (!value.is_map()) value.refuse("a-trail-setting"_msg);
    if (!value.diagnostics.attempt([&] { fields = read_fields(value); })) return {};
    const bool has_stray_range = !fields.count_by.given() && (fields.from.given() || fields.to.given());
    require_one_of(value, "a-trail"_msg,
                   {{"words", !fields.words.empty() && !has_stray_range},
                    {"pattern", !fields.pattern.empty() && !has_stray_range},
                    {"count_by", fields.count_by.given()},
                    {"items", !fields.items.empty() && !has_stray_range}},
                   "range-goes-with-count"_msg);
    if (!fields.pattern.empty()) fields.words = fields.pattern;
    if (!fields.clues.empty() && fields.clues.size() != fields.words.size())
        throw Problem(fields.clues.front().at,
                      "clues-do-not-match"_msg(fields.words.size(), fields.clues.size()));
    Programme programme;
    programme.tailor = [fields = std::make_shared<const TrailFields>(fields), at = value.at()](
                           std::size_t place, const Tailoring& tailoring) {
        return trail_at(place, *fields, at, tailoring);
    };
    const Tunings usual{};
    std::vector<Setting<ActivityPtr>> stand_ins;
    for (std::size_t place = 0; place < std::max<std::size_t>(1, fields.words.size()); ++place) {
        const ActivityPtr trail =
            programme.tailor(place, {usual, {}, *find_locale(value.language), value.diagnostics});
        stand_ins.push_back({trail, programme.texts.emplace_back(trail->subject()).at});
    }
    programme.in_turn = Cycle(std::move(stand_ins));
    if (fields.words.empty()) return programme;
    programme.one_maze_for_each = "listed-words"_msg;
    programme.may_be_cut_short = !fields.pattern.empty();
    programme.blanks = {"name", "first_name", "last_name"};
    programme.is_personal =
        std::ranges::any_of(fields.words, [](const auto& word) { return has_pupil_blank(*word); });
    return programme;
}

Key trail_key() {
    const Schema texts = schema::one_or_list_of(schema::text());
    const Schema number = schema::whole(-1'000'000, 1'000'000);
    const Names for_words{"word", "spelling", "spellings", "spelling_words", "spelling_list"};
    return activity_key(
        "trail",
        {{.name = "words",
          .label = "Words to spell",
          .holds = Holds::words,
          .schema = texts,
          .example = "friend, because",
          .other_headings = for_words,
          .is_implied = true},
         {"pattern", "Or words with the pattern", Holds::text, schema::text(), "igh", {"spelling_pattern"}},
         {"count_by", "Or count in steps of", Holds::number, number},
         {"from", "Count from", Holds::number, number},
         {"to", "Count up to", Holds::number, number},
         {"items", "Or things to find in order", Holds::words, texts, "Mon, Tue, Wed"},
         {"decoys", "Wrong ones to scatter", Holds::words, texts},
         {"clues", "A clue for each word", Holds::sentences, texts, "", {"clue"}}},
        "`{words: [...], clues: [...]}`, `{pattern: igh}`, `{count_by: 5, from: 5, to: 60}` or `{items: "
        "[...]}`, each with "
        "optional `decoys`; or `none`",
        read_trail,
        {Control{KeyGroup::teaching, 7, "Spelling or counting on the route", "none"},
         "Puts [letters, numbers or other items](lessons.md#trails) in order along the route.",
         "`none`",
         R"({"count_by":5})",
         {"spelling", "letters"}});
}

Key cue_key() {
    return tuning_key(
        cue_tuning,
        choice_type<CueForm>(
            {{"none", CueForm::none}, {"word", CueForm::word}, {"picture", CueForm::picture}}),
        {Control{.group = KeyGroup::teaching,
                 .order = folded + 4,
                 .label = "Cue for a spelling",
                 .initial = "word",
                 .labels = {{"word", "The word, to look at and cover"}, {"picture", "Its picture"}}},
         "How a trail shows which word to spell, if the word has no clue.", "`word`", R"("picture")"});
}

}  // namespace

Offer trail_offer() {
    return {.keys = {trail_key(), cue_key()}};
}

}  // namespace mazepress
