#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_division(Asking& asking) {
    const int divisor = asking.level == 1 ? asking.one_of({2, 5, 10}) : asking.one_of({3, 4, 6, 7, 8, 9});
    const int quotient =
        asking.level == 3 ? asking.between(13, 110) : asking.between(2, asking.locale.last_in_a_table);
    const int dividend = quotient * divisor;
    if (asking.level == 3 && dividend / 10 % divisor == 0) return;
    asking.sum(asking.maths("{} ÷ {}", {dividend, divisor}), quotient);
    if (asking.level < 3) return recall_quotient_wrongly(asking, dividend, divisor);
    if (quotient > 100 && quotient < 110) asking.wrong(quotient - 90, "left a zero out of the answer"_say);
    asking.wrong(dividend / 10 / divisor * 10 + dividend % 10 / divisor, "did not carry the remainder"_say);
    asking.out_by(1, slip::was_out_in_a_table);
    asking.out_by(10, slip::miscounted_tens);
}

}  // namespace

const Topic topic::division{
    .name = "division",
    .strand = Strand::arithmetic,
    .youngest = 6,
    .oldest = 11,
    .title = "Dividing"_say,
    .asks = "Divide with nothing left over.",
    .levels = {"By 2, 5 and 10.", "By the other tables.", "Beyond the tables, with a remainder to carry."},
    .draw = draw_division,
};

}  // namespace mazepress
