#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_add_decimals(Asking& asking) {
    // Both are in hundredths.
    const int left = 10 * asking.between(asking.level == 3 ? 21 : 3, 69);
    const int right = asking.level == 1 ? 10 * asking.between(3, 39) : asking.between(11, 199);
    if (asking.level == 1 ? left % 100 + right % 100 <= 100 : left % 100 == 0 || right % 10 == 0) return;
    const int sign = asking.level == 3 ? -1 : 1;
    const auto decimal = [](int hundredths) { return Number(hundredths, 100); };
    asking.sum(
        asking.maths(sign > 0 ? "{} + {}" : "{} - {}", {asking.text(decimal(left), Written::decimal),
                                                        asking.text(decimal(right), Written::decimal)}),
        decimal(left + sign * right), Written::decimal);
    const int wholes = (left / 100 + sign * (right / 100)) * 100;
    if (asking.level == 1) {
        asking.wrong(decimal(wholes + (left % 100 + right % 100) / 10),
                     "added the two sides of the point separately"_say);
        asking.wrong(decimal(left + right - 100), slip::forgot_to_carry);
    } else if (asking.level == 2) {
        asking.wrong(decimal(wholes + left % 100 / 10 + right % 100),
                     "did not line up the decimal points"_say);
        asking.wrong(decimal(left + 10 * right), "did not line up the decimal points"_say);
    } else {
        asking.wrong(decimal(left - right + 2 * (right % 10)),
                     "brought the last digit down without subtracting it"_say);
        asking.wrong(decimal(left - right + 10),
                     "took a ten from the next column, but did not cross it off"_say);
    }
    asking.out_by({1, 10}, "was a tenth out"_say);
    asking.out_by(1, "was one out in the whole number"_say);
}

}  // namespace

const Topic topic::add_decimals{
    .name = "add-decimals",
    .strand = Strand::parts,
    .youngest = 9,
    .oldest = 12,
    .title = "Adding and subtracting decimals"_say,
    .asks = "Add and subtract decimals.",
    .levels = {"Tenths, with a carry.", "Tenths with hundredths.",
               "Subtracting, with different numbers of places."},
    .draw = draw_add_decimals,
};

}  // namespace mazepress
