#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_sequences(Asking& asking) {
    const int size = asking.level == 1 ? asking.one_of({2, 3, 4, 5, 10}) : asking.between(3, 9);
    const int step = asking.level == 2 && asking.flip() ? -size : size;
    const int first = asking.between(asking.level == 2 && step > 0 ? -15 : 1, 20);
    const Fillings terms{first, first + step, first + 2 * step, first + 3 * step};
    if (asking.level == 3) {
        asking.ask(asking.say("The 10th number of {0}"_say, {asking.maths("{0}, {1}, {2}, …", terms)}),
                   first + 9 * step);
        asking.wrong(first + 10 * step, "took ten steps, and not nine"_say);
        asking.wrong(10 * step, "multiplied the step by ten"_say);
        asking.wrong(2 * (first + 4 * step), "doubled the 5th number"_say);
        asking.wrong(first + 3 * step, "gave the next number"_say);
        asking.out_by(step, "took a step too many or too few"_say);
        return asking.out_by(1, slip::miscounted);
    }
    const int place = asking.level == 1 ? 3 : asking.between(2, 3);
    const int answer = first + place * step;
    asking.gap(asking.maths(place == 3 ? "{0}, {1}, {2}, ?" : "{0}, {1}, ?, {3}", terms), answer,
               asking.level == 1 ? Written::count : Written::integer);
    if (answer < 0) asking.wrong(-answer, slip::lost_a_sign);
    if (asking.level == 1) asking.wrong(answer - step + 1, "counted on in ones"_say);
    asking.out_by(1, "used the wrong step"_say);
    if (place == 3) asking.wrong(answer + step, "took a step too many or too few"_say);
    asking.out_by(2, "used the wrong step"_say);
}

}  // namespace

const Topic topic::sequences{
    .name = "sequences",
    .strand = Strand::algebra,
    .youngest = 6,
    .oldest = 13,
    .title = "Sequences"_say,
    .asks = "Carry on a pattern of numbers.",
    .levels = {"The next number, counting up.", "A gap in a pattern that may fall below zero.",
               "The 10th number."},
    .draw = draw_sequences,
};

}  // namespace mazepress
