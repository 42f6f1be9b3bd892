#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_fraction_of(Asking& asking) {
    const Number drawn = proper_fraction(asking, {2, 3, 4, 5, 6, 8, 10});
    const auto top = asking.level == 1 ? 1 : static_cast<int>(drawn.numerator());
    const auto bottom = static_cast<int>(drawn.denominator());
    const int each = asking.between(2, 12);
    if (asking.level > 1 && top == 1) return;
    const std::string share = asking.maths("{}/{}", {top, bottom});
    if (asking.level == 3) {
        asking.gap(asking.say("{0} of {1}"_say, {share, "?"}) + asking.maths(" = {}", {top * each}),
                   bottom * each);
        asking.wrong(drawn * top * each, "found the fraction of the number that is given"_say);
        asking.wrong(each, slip::stopped_early);
        asking.wrong(top * each * bottom, "multiplied, but did not divide"_say);
        asking.out_by(bottom, slip::was_out_in_a_table);
        return asking.out_by(each, slip::was_out_in_a_table);
    }
    asking.sum(asking.say("{0} of {1}"_say, {share, bottom * each}), top * each);
    asking.wrong(each, slip::stopped_early);
    asking.wrong((bottom - top) * each, "found the part that is left"_say);
    if (top > 1) asking.wrong(Number(bottom * each, top), "divided by the top"_say);
    if (top == 1) asking.wrong(bottom * each - bottom, slip::subtracted_instead);
    asking.out_by(top, slip::was_out_in_a_table);
    asking.out_by(top == 1 ? 2 : each,
                  top == 1 ? "was two steps out in a times table"_say : slip::was_out_in_a_table);
}

}  // namespace

const Topic topic::fraction_of{
    .name = "fraction-of",
    .strand = Strand::parts,
    .youngest = 7,
    .oldest = 12,
    .title = "Fractions of amounts"_say,
    .asks = "Find a fraction of a number.",
    .levels = {"One part.", "Several parts.", "The whole, from a part of it."},
    .draw = draw_fraction_of,
};

}  // namespace mazepress
