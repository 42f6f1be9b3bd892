#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_remainders(Asking& asking) {
    const int divisor = asking.between(asking.by_level(2, 6, 3), asking.by_level(5, 9, 8));
    const int quotient = asking.level == 3 ? asking.between(13, 29) : asking.between(2, 9);
    const int left_over = asking.between(1, divisor - 1);
    const auto answer = [&](int times, int rest) { return asking.say("{0} r {1}"_say, {times, rest}); };
    asking.sum(asking.maths("{} ÷ {}", {quotient * divisor + left_over, divisor}),
               answer(quotient, left_over));
    asking.wrong(answer(quotient + 1, divisor - left_over), "went past the number, and counted back"_say);
    asking.wrong(answer(quotient + 1, left_over), slip::was_out_in_a_table);
    asking.wrong(answer(quotient - 1, left_over), slip::was_out_in_a_table);
    if (left_over > 1) asking.wrong(answer(quotient, left_over - 1), "miscounted the remainder"_say);
    if (left_over + 1 < divisor)
        asking.wrong(answer(quotient, left_over + 1), "miscounted the remainder"_say);
    if (asking.level < 3)
        asking.wrong(answer(left_over, quotient), "swapped the answer and the remainder"_say);
    asking.also_right(answer(quotient - 1, left_over + divisor));
}

}  // namespace

const Topic topic::remainders{
    .name = "remainders",
    .strand = Strand::arithmetic,
    .youngest = 8,
    .oldest = 11,
    .title = "Remainders"_say,
    .asks = "Divide, and say what is left over.",
    .levels = {"By 2 to 5.", "By 6 to 9, with large remainders.", "Beyond the tables."},
    .draw = draw_remainders,
};

}  // namespace mazepress
