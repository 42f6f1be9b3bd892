#include "compiler/activities/quiz/quiz.hpp"

namespace mazepress {
namespace {

struct DrillField {
    std::string_view name;
    Operation operation;
    int least;
    int most;
    std::string_view label;
};

constexpr auto drill_fields = std::to_array<DrillField>({
    {"times", Operation::times, 1, 1000, "Times tables"},
    {"add_to", Operation::add_to, 4, 10'000, "Or adding, with totals up to"},
    {"subtract_from", Operation::subtract_from, 4, 10'000, "Or taking away from"},
    {"divide_by", Operation::divide_by, 1, 1000, "Or dividing by"},
});

Programme read_quiz(const Value& value) {
    constexpr std::size_t most_drills = 100;
    if (!value.is_map()) value.refuse("a-quiz"_msg);
    std::vector<Drill> drills;
    QuestionList questions;
    std::vector<Field> fields;
    fields.reserve(drill_fields.size() + 1);
    for (const DrillField& one : drill_fields) {
        fields.push_back({one.name, [&](const Value& numbers) {
                              for (const Setting<int>& number :
                                   list_type(whole_type(one.least, one.most), "").read(numbers))
                                  drills.push_back({one.operation, *number});
                              if (drills.size() > most_drills)
                                  numbers.refuse("at-most-so-many-numbers"_msg(most_drills));
                          }});
    }
    fields.push_back(field("questions", questions, questions_type()));
    if (!value.diagnostics.attempt([&] { value.read_fields(fields); })) return {};
    if (questions && questions->all.empty()) return {};
    if (drills.empty() == !questions) throw Problem(value.at(), "quiz-of-two-kinds"_msg);
    std::ranges::stable_sort(drills, {}, &Drill::operation);
    return {Cycle(drills.empty() ? listed_quiz(std::move(questions), value.at())
                                 : sums_quiz(std::move(drills), value.at()))};
}

}  // namespace

Offer quiz_offer() {
    std::vector<KeyField> fields;
    fields.reserve(drill_fields.size() + 1);
    for (const DrillField& one : drill_fields)
        fields.push_back({one.name, one.label, Holds::numbers,
                          schema::one_or_list_of(schema::whole(one.least, one.most))});
    fields.front().example = "2, 5, 10";
    fields.front().other_headings = {"times_table", "times_tables"};
    fields.push_back({"questions", "Or your own questions", Holds::questions, questions_type().form.schema,
                      "half of 8 = 4"});
    return {.keys = {activity_key(
                "quiz", std::move(fields),
                "`{times: 7}`, `{add_to: 20}`, `{subtract_from: 20}` or `{divide_by: 4}`, also with lists or "
                "together; `{questions: LIST or FILE}`; or `none`",
                read_quiz,
                {Control{KeyGroup::teaching, 7, "A question at each fork", "none"},
                 "Puts [a question at each fork](lessons.md#quizzes), and an answer on each way out.",
                 "`none`",
                 R"({"times":7})",
                 {"questions", "sums", "maths", "math"}})}};
}

}  // namespace mazepress
