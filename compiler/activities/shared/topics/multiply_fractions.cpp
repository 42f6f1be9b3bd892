#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_multiply_fractions(Asking& asking) {
    const Number part = proper_fraction(asking, {2, 3, 4, 5, 6, 8});
    const int whole = asking.level == 3 ? asking.between(1, 3) : 0;
    const Number left = part + whole;
    const Number right =
        asking.level == 1 ? Number(asking.between(2, 7)) : proper_fraction(asking, {2, 3, 4, 5, 7});
    const Number answer = left * right;
    asking.sum(asking.maths("{} × {}",
                            {asking.text(left, Written::fraction), asking.text(right, Written::fraction)}),
               answer, Written::fraction);
    if (asking.level == 1) {
        asking.wrong(left, "multiplied both the top and the bottom"_say);
        asking.wrong(left / right, "multiplied the bottom instead of the top"_say);
    } else if (asking.level == 2) {
        asking.wrong(Number(left.numerator() * right.numerator(), left.denominator() + right.denominator()),
                     "added the bottoms"_say);
        asking.wrong(left / right, "multiplied crosswise"_say);
    } else {
        asking.wrong(part * right + whole, "multiplied only the fractions"_say);
        asking.wrong(part * right, "left out the whole number"_say);
        asking.wrong(right * whole, "multiplied only the whole number"_say);
    }
    asking.wrong(left + right, slip::added_instead);
    asking.out_by({1, left.denominator() * right.denominator()}, slip::was_out_in_the_top);
    asking.wrong(Number(left.numerator() * right.numerator(), left.denominator() * (right.denominator() + 1)),
                 slip::was_out_in_a_table);
}

}  // namespace

const Topic topic::multiply_fractions{
    .name = "multiply-fractions",
    .strand = Strand::parts,
    .youngest = 9,
    .oldest = 14,
    .title = "Multiplying fractions"_say,
    .asks = "Multiply fractions.",
    .levels = {"By a whole number.", "By another fraction.", "A mixed number by a fraction."},
    .draw = draw_multiply_fractions,
    .task = "Work out each box in its lowest terms, and leave it by the path with that answer."_say,
};

}  // namespace mazepress
