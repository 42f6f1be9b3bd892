#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_expand_brackets(Asking& asking) {
    const int front = asking.between(2, 7) * (asking.level == 3 ? -1 : 1);
    const int times = asking.level == 1 ? 1 : asking.between(2, 5);
    int number = asking.between(2, 9);
    if (asking.level > 1 && asking.flip()) number = -number;
    const auto both = [](int first, int other) {
        return first == 0 || other == 0 ? "" : expression({{first, "x"}, {other, ""}});
    };
    asking.sum(asking.maths("{}({})", {front, both(times, number)}), both(front * times, front * number));
    asking.wrong(both(front * times, number), "multiplied only the first term"_say);
    if (front < 0 || number < 0)
        asking.wrong(both(front * times, -front * number), "gave the second term the wrong sign"_say);
    asking.wrong(both(front * times, front + number), slip::added_instead);
    asking.wrong(both(times, front * number), "multiplied only the second term"_say);
    if (front < 0) asking.wrong(both(-front * times, -front * number), slip::lost_a_sign);
    for (const int by : {1, -1}) {
        asking.wrong(both(front * times, front * (number + by)), slip::was_out_in_a_table);
        if (times > 1) asking.wrong(both(front * (times + by), front * number), slip::was_out_in_a_table);
    }
}

}  // namespace

const Topic topic::expand_brackets{
    .name = "expand-brackets",
    .strand = Strand::algebra,
    .youngest = 11,
    .oldest = 14,
    .title = "Expanding brackets"_say,
    .asks = "Multiply out a bracket.",
    .levels = {"A number in front.", "A minus sign, and a number before the letter.",
               "A negative number in front."},
    .draw = draw_expand_brackets,
    .task = "Multiply out each box, and leave it by the path with the right answer."_say,
};

}  // namespace mazepress
