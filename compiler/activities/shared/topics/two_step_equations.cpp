#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_two_step_equations(Asking& asking) {
    const int times = asking.between(2, 6);
    int added = asking.between(1, 12);
    if (asking.level > 1 && asking.between(1, 3) > 1) added = -added;
    const int drawn = asking.level == 3 ? asking.between(-9, -2) : asking.between(2, 12);
    const bool is_plain = asking.level == 1 || asking.flip();
    const auto ask = [&](const std::string& left, int right, int x) {
        asking.ask(asking.maths("{} = {}", {left, right}), x,
                   asking.level == 3 ? Written::integer : Written::count);
        asking.claim("x = {}");
        if (x < 0) asking.wrong(-x, slip::lost_a_sign);
    };
    if (is_plain) {
        const int right = times * drawn + added;
        if (asking.level < 3 && right < 1) return;
        ask(expression({{times, "x"}, {added, ""}}), right, drawn);
        asking.wrong(Number(right + added, times), "did the operation instead of undoing it"_say);
        asking.wrong(right - added, "did not divide"_say);
        asking.wrong(Number(right, times) - added, "undid the steps in the wrong order"_say);
        asking.wrong(right - added - times, slip::subtracted_instead);
    } else if (asking.level == 2) {
        if (drawn + added < 1) return;
        ask(expression({{1, asking.maths("x/{}", {times})}, {added, ""}}), drawn + added, times * drawn);
        asking.wrong(times * (drawn + added) - added, "undid the steps in the wrong order"_say);
        asking.wrong(times * (drawn + 2 * added), "did the operation instead of undoing it"_say);
        asking.wrong(drawn, slip::stopped_early);
        return asking.out_by(times, slip::was_out_in_a_table);
    } else {
        const int right = times * (drawn + added);
        ask(asking.maths("{}({})", {times, expression({{1, "x"}, {added, ""}})}), right, drawn);
        asking.wrong(Number(right - added, times), "ignored the brackets"_say);
        asking.wrong(drawn + 2 * added, "did the operation instead of undoing it"_say);
        asking.wrong(drawn + added, slip::stopped_early);
    }
    asking.out_by(1, slip::was_out_in_a_table);
    asking.out_by(2, "was two steps out in a times table"_say);
}

}  // namespace

const Topic topic::two_step_equations{
    .name = "two-step-equations",
    .strand = Strand::algebra,
    .youngest = 11,
    .oldest = 14,
    .title = "Two-step equations"_say,
    .asks = "Solve an equation in two steps.",
    .levels = {"Adding, as in 2x + 3 = 11.", "Subtracting and dividing.", "Negative answers, and brackets."},
    .draw = draw_two_step_equations,
    .task = "Find x in each box, and leave it by the path with that number."_say,
};

}  // namespace mazepress
