#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <memory>

#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/shared/lesson/completion.hpp"
#include "compiler/activities/shared/lesson/items.hpp"
#include "compiler/activities/shared/lesson/named_pictures.hpp"
#include "compiler/activities/stones/stones.hpp"

namespace mazepress {
namespace {

constexpr int largest_table = 1000;
constexpr int largest_total = 1000;

Programme read_sorted_stones(const Texts& right, const Texts& wrong, const Value& value) {
    const Position at = value.at();
    if (wrong.empty()) throw Problem(at, "stones-without-wrong"_msg);
    for (const Setting<std::string>& one : wrong) {
        if (std::ranges::any_of(right, [&](const Setting<std::string>& other) { return *one == *other; }))
            throw Problem(one.at, "stone-right-and-wrong"_msg(*one));
    }
    warn_of_equal_values(right, wrong, value.decimal_mark, value.diagnostics);
    NamedPictures pictures;
    bool has_diagrams = false;
    for (const Texts* items : {&right, &wrong}) {
        for (const Setting<std::string>& item : *items)
            has_diagrams |= gather_pictures(*item, item.at, value, pictures);
    }
    return {.in_turn = Cycle(has_diagrams ? listed_pictures(plain(right), plain(wrong), at)
                                          : listed_stones(plain(right), plain(wrong), at)),
            .pictures = std::make_shared<const NamedPictures>(std::move(pictures))};
}

/// Stones that `make` makes once the sheet's language and age are known.
Programme tailored_stones(const std::function<ActivityPtr(const Tailoring&)>& make, Position at) {
    return {Cycle(bonds_stones(2, at)),
            [make](std::size_t /*place*/, const Tailoring& tailoring) { return make(tailoring); }};
}

struct SoundField {
    std::string_view name;
    PictureSorting (*sort)(const Setting<std::string>&, const Locale&);
    std::string_view label;
    std::string_view example;
};

constexpr auto sound_fields = std::to_array<SoundField>({
    {"sound", sort_by_sound, "Or pictures with the sound", "sh"},
    {"last_sound", sort_by_last_sound, "Or pictures that end in", "t"},
    {"rhymes_with", sort_by_rhyme, "Or pictures that rhyme with", "cat"},
});

Programme read_stones(const Value& value) {
    if (!value.is_map()) value.refuse("a-stones-setting"_msg);
    Setting<int> table;
    Setting<int> total;
    Setting<std::string> letter;
    Texts right;
    Texts wrong;
    TopicChoice topics;
    std::array<Setting<std::string>, sound_fields.size()> sounds;
    const Type<std::string> item{{}, read_item};
    std::vector<Field> fields{field("multiples_of", table, whole_type(2, largest_table)),
                              field("bonds_to", total, whole_type(2, largest_total)),
                              field("letter", letter, item), field("right", right, items_type()),
                              field("wrong", wrong, items_type())};
    for (std::size_t place = 0; place < sounds.size(); ++place)
        fields.push_back(field(sound_fields.at(place).name, sounds.at(place), item));
    std::ranges::move(topics.fields(), std::back_inserter(fields));
    if (!value.diagnostics.attempt([&] { value.read_fields(fields); })) return {};
    topics.check();
    require_one_of(value, "the-stones"_msg,
                   {{"multiples_of", table.given()},
                    {"bonds_to", total.given()},
                    {"letter", letter.given()},
                    {"sound", sounds[0].given()},
                    {"last_sound", sounds[1].given()},
                    {"rhymes_with", sounds[2].given()},
                    {"topic", !topics.topics.empty()},
                    {"right", !right.empty() || !wrong.empty()}},
                   "wrong-goes-with-right"_msg);
    const Position at = value.at();
    for (std::size_t place = 0; place < sounds.size(); ++place) {
        if (!sounds.at(place).given()) continue;
        return tailored_stones(
            [sort = sound_fields.at(place).sort, sound = sounds.at(place), at](const Tailoring& tailoring) {
                return sorted_pictures(sort(sound, tailoring.locale), at);
            },
            at);
    }
    if (!topics.topics.empty()) {
        return tailored_stones(
            [topics, at, &inputs = value.inputs](const Tailoring& tailoring) {
                return topic_stones(lesson_on(topics, tailoring.age, tailoring.locale, inputs), at);
            },
            at);
    }
    if (table.given()) return {Cycle(multiples_stones(*table, table.at))};
    if (total.given()) return {Cycle(bonds_stones(*total, total.at))};
    if (!letter.given() && right.empty()) throw Problem(value.at(), "stones-without-right"_msg);
    if (!letter.given()) return read_sorted_stones(right, wrong, value);
    return tailored_stones(
        [letter](const Tailoring& tailoring) {
            return letter_stones(*letter, tailoring.tunings[alphabet_tuning()], tailoring.locale.language,
                                 letter.at);
        },
        at);
}

}  // namespace

Offer stones_offer() {
    const Schema texts = items_type().form.schema;
    std::vector<KeyField> fields{
        {"multiples_of", "Multiples of", Holds::number, schema::whole(2, largest_table)},
        {"bonds_to", "Or pairs that make", Holds::number, schema::whole(2, largest_total)},
        {"letter", "Or the letter", Holds::text, schema::text()}};
    for (const SoundField& one : sound_fields)
        fields.push_back({one.name, one.label, Holds::text, schema::text(), one.example});
    std::ranges::move(TopicChoice::key_fields("Or right answers on a topic", {"stones_topic"}),
                      std::back_inserter(fields));
    fields.push_back({"right", "Or your own right ones", Holds::words, texts, "cat, hat, mat"});
    fields.push_back({"wrong", "And your wrong ones", Holds::words, texts, "cot, hit, map"});
    return {.keys = {activity_key(
                "stones", std::move(fields),
                "`{multiples_of: 3}`, `{bonds_to: 10}`, `{letter: b}`, `{sound: sh}`, `{last_sound: t}`, "
                "`{rhymes_with: cat}`, "
                "`{topic: NAME, level: 1 to 3}` or `{right: [...], wrong: [...]}`; or `none`",
                read_stones,
                {Control{KeyGroup::teaching, 8, "Stepping stones", "none"},
                 "Makes [a grid with no walls](lessons.md#stepping-stones), in which the right stones form "
                 "one path.",
                 "`none`",
                 R"({"multiples_of":3})",
                 {"stepping_stones"}})}};
}

}  // namespace mazepress
