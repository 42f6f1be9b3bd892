#include "compiler/activities/quiz/quiz_tunings.hpp"

#include <algorithm>
#include <string>

#include "compiler/activities/quiz/check_words.hpp"
#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/activities/shared/lesson/items.hpp"
#include "compiler/activities/shared/offer.hpp"
#include "compiler/readers/types/schema.hpp"

namespace mazepress {
namespace {

CheckWordSetting read_check_word(const Value& value) {
    constexpr std::size_t most_words = 1000;
    const std::string typed = canonical(value.node.text);
    if (place_among(Names{"no", "false", "off", "none"}, typed)) return {{false, value.at()}};
    if (place_among(Names{"yes", "true", "on"}, typed)) return {{true, value.at()}};
    if (value.node.items.size() > most_words) value.refuse("at-most-so-many-words"_msg(most_words));
    if (has_part(value.node.text, ",")) value.refuse("a-list"_msg, "put-in-square-brackets"_msg);
    const Texts words = list_type(Type<std::string>{{}, read_item}, "").read(value);
    for (const Setting<std::string>& word : words) {
        const auto letters = std::ssize(letters_on_boxes(*word));
        if (has_part(*word, "{")) throw Problem(word.at, "blank-in-check-word"_msg(*word));
        if (letters == 0 || letters > most_steps)
            throw Problem(word.at, "check-word-length"_msg(*word, most_steps));
    }
    return {{true, value.at()}, words};
}

}  // namespace

const Tuning<std::optional<QuizForm>>& board_tuning() {
    static const Tuning<std::optional<QuizForm>> tuning{"board"};
    return tuning;
}

const Tuning<Setting<int>>& steps_tuning() {
    static const Tuning<Setting<int>> tuning{"steps"};
    return tuning;
}

const Tuning<CheckWordSetting>& check_word_tuning() {
    static const Tuning<CheckWordSetting> tuning{"check_word"};
    return tuning;
}

Key board_key() {
    return tuning_key(
        board_tuning(),
        choice_type<std::optional<QuizForm>>({{"boxes", QuizForm::boxes}, {"walls", QuizForm::walls}}),
        {Control{.group = KeyGroup::teaching,
                 .order = 6,
                 .label = "Set the questions out as",
                 .labels = {{"boxes", "Boxes joined by paths"}, {"walls", "A maze with walls"}}},
         "How a quiz is set out: as [a board of boxes](boards.md), or in a maze with walls.",
         "`boxes` with a `topic`, and otherwise `walls`",
         R"("boxes")",
         {"boxes"}});
}

Key steps_key() {
    const Type<int> number = whole_type(fewest_steps, most_steps);
    const auto read = [read_number = number.read](const Value& value) {
        return Setting<int>{read_number(value), value.at()};
    };
    return tuning_key(steps_tuning(), Type<Setting<int>>{number.form, read},
                      {Control{KeyGroup::teaching, folded + 6, "Questions on the route"},
                       "Exactly how many of a quiz's questions lie on the route.",
                       "as many as suit the page and the age", "8"});
}

Key check_word_key() {
    const Form form{"`yes` or `no`; a word; or a list of words",
                    schema::any_of({schema::boolean(), schema::one_or_list_of(schema::text())}), [] {
                        return Input{.widget = Widget::choice,
                                     .choices = {{"yes", "Chosen for me"}, {"no", "None"}},
                                     .example = "rocket",
                                     .takes_list = true};
                    }};
    return tuning_key(check_word_tuning(), {form, read_check_word},
                      {Control{KeyGroup::teaching, folded + 7, "Check word", "yes",
                               "The letters on a board's route spell it."},
                       "The [word that the letters on a board's route spell](boards.md#the-check-word).",
                       "`yes`",
                       R"("rocket")",
                       {"secret_word", "code_word"}});
}

}  // namespace mazepress
