#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/shared/lesson/completion.hpp"
#include "compiler/activities/shared/lesson/items.hpp"
#include "compiler/activities/stones/stones.hpp"

namespace mazepress {
namespace {

constexpr int largest_table = 1000;
constexpr int largest_total = 1000;

ActivityPtr read_sorted_stones(const Texts& right, const Texts& wrong, const Value& value) {
    const Position at = value.at();
    if (wrong.empty()) throw Problem(at, "stones-without-wrong"_msg);
    for (const Setting<std::string>& one : wrong) {
        if (std::ranges::any_of(right, [&](const Setting<std::string>& other) { return *one == *other; }))
            throw Problem(one.at, "stone-right-and-wrong"_msg(*one));
    }
    warn_of_equal_values(right, wrong, value.decimal_mark, value.diagnostics);
    return listed_stones(plain(right), plain(wrong), at);
}

Programme read_stones(const Value& value) {
    if (!value.is_map()) value.refuse("a-stones-setting"_msg);
    Setting<int> table;
    Setting<int> total;
    Setting<std::string> letter;
    Texts right;
    Texts wrong;
    const bool sound = value.diagnostics.attempt([&] {
        value.read_fields({field("multiples_of", table, whole_type(2, largest_table)),
                           field("bonds_to", total, whole_type(2, largest_total)),
                           field("letter", letter, Type<std::string>{{}, read_item}),
                           field("right", right, items_type()), field("wrong", wrong, items_type())});
    });
    if (!sound) return {};
    require_one_of(value, "the-stones"_msg,
                   {{"multiples_of", table.given()},
                    {"bonds_to", total.given()},
                    {"letter", letter.given()},
                    {"right", !right.empty() || !wrong.empty()}},
                   "wrong-goes-with-right"_msg);
    if (table.given()) return {Cycle(multiples_stones(*table, table.at))};
    if (total.given()) return {Cycle(bonds_stones(*total, total.at))};
    if (!letter.given() && right.empty()) throw Problem(value.at(), "stones-without-right"_msg);
    if (!letter.given()) return {Cycle(read_sorted_stones(right, wrong, value))};
    const auto tailor = [letter](std::size_t /*place*/, const Tailoring& tailoring) {
        return letter_stones(*letter, tailoring.tunings[alphabet_tuning()], tailoring.language, letter.at);
    };
    return {Cycle(letter_stones(*letter, {}, value.language, letter.at)), tailor};
}

}  // namespace

Offer stones_offer() {
    const Schema texts = items_type().form.schema;
    return {.keys = {activity_key(
                "stones",
                {{"multiples_of", "Multiples of", Holds::number, schema::whole(2, largest_table)},
                 {"bonds_to", "Or pairs that make", Holds::number, schema::whole(2, largest_total)},
                 {"letter", "Or the letter", Holds::text, schema::text()},
                 {"right", "Or your own right ones", Holds::words, texts, "cat, hat, mat"},
                 {"wrong", "And your wrong ones", Holds::words, texts, "cot, hit, map"}},
                "`{multiples_of: 3}`, `{bonds_to: 10}`, `{letter: b}` or `{right: [...], wrong: [...]}`; or "
                "`none`",
                read_stones,
                {Control{KeyGroup::teaching, 8, "Stepping stones", "none"},
                 "Makes [a grid with no walls](lessons.md#stepping-stones), in which the right stones form "
                 "one path.",
                 "`none`",
                 R"({"multiples_of":3})",
                 {"stepping_stones"}})}};
}

}  // namespace mazepress
