#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_percent_of(Asking& asking) {
    int percent =
        asking.level == 1 ? asking.one_of({10, 25, 50}) : asking.one_of({20, 30, 40, 60, 70, 75, 80, 90});
    if (asking.level == 3) percent = asking.one_of({2, 3, 5, 12, 15, 35, 45, 55, 65, 85, 95});
    const int amount = asking.level == 1 ? 4 * asking.between(5, 60) : 20 * asking.between(1, 25);
    const Number answer(percent * amount, 100);
    if (amount == 100) return;
    asking.sum(asking.say("{0} of {1}"_say, {asking.maths("{}%", {percent}), amount}), answer);
    asking.wrong(Number(amount, percent), "divided by the percentage"_say);
    asking.wrong(-answer + amount, "found the part that is left"_say);
    if (asking.level == 1) {
        if (percent != 50)
            asking.wrong(answer * 2, percent == 25 ? "halved only once"_say : "found another percentage"_say);
        asking.wrong(answer / 2,
                     percent == 10 ? "found another percentage"_say : "halved once too often"_say);
    } else {
        asking.wrong(Number(amount, 10), "stopped at 10%"_say);
        asking.out_by({amount, asking.level == 2 ? 10 : 20}, "found another percentage"_say);
    }
    if (amount > percent) asking.wrong(amount - percent, slip::subtracted_instead);
    asking.wrong(answer / 10, slip::wrong_zeros);
    if (percent <= 10) asking.wrong(answer * 10, slip::wrong_zeros);
}

}  // namespace

const Topic topic::percent_of{
    .name = "percent-of",
    .strand = Strand::parts,
    .youngest = 9,
    .oldest = 14,
    .title = "Percentages of amounts"_say,
    .asks = "Find a percentage of a number.",
    .levels = {"50%, 25% and 10%.", "Any tens, and 75%.", "Percentages that need 5% or 1%."},
    .draw = draw_percent_of,
};

}  // namespace mazepress
