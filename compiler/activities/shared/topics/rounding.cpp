#include <string>

#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_rounding(Asking& asking) {
    // The number is `figures` times `worth`, and is rounded to `step` times `worth`.
    const int step = asking.level == 1 ? 10 : asking.one_of({100, asking.level == 2 ? 1000 : 10});
    const Number worth(1, asking.level == 3 ? 100 : 1);
    const int figures = asking.between(asking.by_level(11, 1101, 111), asking.by_level(199, 8999, 1999));
    if (figures % 10 == 0) return;
    const auto rounded_to = [&](int unit) { return (figures + unit / 2) / unit * unit; };
    const int below = figures / step * step;
    const int answer = rounded_to(step);
    const std::string number = asking.text(worth * figures, Written::decimal);
    // 2.96 is 3.0 to one place, and that zero would give the answer away.
    const auto loses_a_zero = [&](int rounded) {
        return asking.level == 3 && step == 10 && rounded % 100 == 0;
    };
    if (loses_a_zero(answer)) return;
    const Saying to_decimals =
        step == 10 ? "Round {0} to 1 decimal place"_say : "Round {0} to a whole number"_say;
    asking.ask(
        asking.say(asking.level == 3 ? to_decimals : "Round {0} to the nearest {1}"_say, {number, step}),
        worth * answer, Written::decimal);
    const auto misround = [&](int wrong, Saying mistake) {
        if (!loses_a_zero(wrong)) asking.wrong(worth * wrong, mistake);
    };
    misround(answer == below ? below + step : below, "rounded the wrong way"_say);
    misround(below - step, "rounded down a step too far"_say);
    misround(below + 2 * step, "rounded up a step too far"_say);
    if (step > 10) asking.wrong(worth * rounded_to(step / 10), "rounded to the wrong column"_say);
    if (asking.level > 1) asking.wrong(worth * rounded_to(step * 10), "rounded to the wrong column"_say);
}

}  // namespace

const Topic topic::rounding{
    .name = "rounding",
    .strand = Strand::arithmetic,
    .youngest = 7,
    .oldest = 12,
    .title = "Rounding"_say,
    .asks = "Round whole numbers and decimals.",
    .levels = {"To the nearest 10.", "To the nearest 100 or 1000, with digits that mislead.",
               "Decimals, to a whole number or to one place."},
    .draw = draw_rounding,
};

}  // namespace mazepress
