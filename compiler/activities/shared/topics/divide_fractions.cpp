#include <cstdint>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_divide_fractions(Asking& asking) {
    const Number part = proper_fraction(asking, {2, 3, 4, 5, 6, 8});
    const int whole = asking.level == 3 ? asking.between(1, 3) : 0;
    const Number left = part + whole;
    const Number right =
        asking.level == 1 ? Number(asking.between(2, 5)) : proper_fraction(asking, {2, 3, 4, 5});
    if (left == right) return;
    const Number answer = left / right;
    asking.sum(asking.maths("{} ÷ {}",
                            {asking.text(left, Written::fraction), asking.text(right, Written::fraction)}),
               answer, Written::fraction);
    asking.wrong(left * right, slip::multiplied_instead);
    if (asking.level > 1) asking.wrong(right / left, "turned the wrong fraction over"_say);
    if (asking.level == 3) asking.wrong(part / right + whole, "divided only the fractions"_say);
    if (asking.level == 1)
        asking.wrong(Number(left.numerator(), left.denominator() + right.numerator()),
                     "added to the bottom instead of multiplying it"_say);
    for (const int by : {1, -1, 2}) {
        const std::int64_t bottom = left.denominator() * (right.numerator() + by);
        if (bottom > 0)
            asking.wrong(Number(left.numerator() * right.denominator(), bottom), slip::was_out_in_a_table);
    }
    asking.out_by({1, answer.denominator()}, slip::was_out_in_the_top);
}

}  // namespace

const Topic topic::divide_fractions{
    .name = "divide-fractions",
    .strand = Strand::parts,
    .youngest = 10,
    .oldest = 14,
    .title = "Dividing fractions"_say,
    .asks = "Divide fractions.",
    .levels = {"By a whole number.", "By another fraction.", "A mixed number by a fraction."},
    .draw = draw_divide_fractions,
    .task = "Work out each box in its lowest terms, and leave it by the path with that answer."_say,
};

}  // namespace mazepress
