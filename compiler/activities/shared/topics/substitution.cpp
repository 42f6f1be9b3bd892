#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_substitution(Asking& asking) {
    const int times = asking.between(2, 7);
    const int other = asking.between(2, 9);
    const int x = asking.level == 3 ? asking.between(-6, -2) : asking.between(2, 9);
    const int sign = asking.flip() ? 1 : -1;
    const auto ask = [&](const std::string& sum, const std::string& values, int answer) {
        asking.ask(asking.say("{0} when {1}"_say, {sum, values}), answer,
                   asking.level == 3 ? Written::integer : Written::count);
    };
    const std::string value = asking.maths("x = {}", {x});
    if (asking.level == 3 && asking.flip()) {
        ask(expression({{1, "x^2"}, {sign * other, ""}}), value, x * x + sign * other);
        asking.wrong(-x * x + sign * other, "took the square of a negative number to be negative"_say);
        asking.wrong(2 * x + sign * other, "doubled instead of squaring"_say);
        asking.wrong(x * x - sign * other, sign > 0 ? slip::subtracted_instead : slip::added_instead);
    } else {
        const std::string sum = expression(
            {{times, "x"}, {asking.level == 2 ? sign : sign * other, asking.level == 2 ? "y" : ""}});
        ask(sum, asking.level == 2 ? value + asking.maths(", y = {}", {other}) : value,
            times * x + sign * other);
        if (x > 0) asking.wrong(10 * times + x + sign * other, "wrote the two numbers side by side"_say);
        if (x < 0) asking.wrong(-times * x + sign * other, slip::lost_a_sign);
        asking.wrong(times + x + sign * other, slip::added_instead);
        if (asking.level == 2) asking.wrong(times * other + sign * x, "swapped the letters"_say);
        asking.wrong(times * (x + sign * other), "added or subtracted first"_say);
        asking.wrong(times * x, slip::stopped_early);
    }
    asking.out_by(x, slip::was_out_in_a_table);
}

}  // namespace

const Topic topic::substitution{
    .name = "substitution",
    .strand = Strand::algebra,
    .youngest = 10,
    .oldest = 14,
    .title = "Substitution"_say,
    .asks = "Put a number in the place of a letter.",
    .levels = {"One letter.", "Two letters.", "A negative number, and squares."},
    .draw = draw_substitution,
};

}  // namespace mazepress
