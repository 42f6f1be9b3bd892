#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_multiply_decimals(Asking& asking) {
    const int figures =
        asking.level == 1 ? asking.between(11, 99) : asking.between(2, asking.level == 2 ? 39 : 12);
    const Number left(figures, asking.level == 3 ? 10 : asking.one_of({10, 10, 100}));
    const int digit = asking.between(2, 9);
    const Number right = asking.level == 1 ? Number(asking.one_of({10, 100, 1000}))
                                           : Number(digit, asking.level == 2 ? 1 : 10);
    if (figures % 10 == 0) return;
    const bool divides = asking.between(1, 3) == 1;
    const Number answer = divides ? left : left * right;
    asking.sum(asking.maths(divides ? "{} ÷ {}" : "{} × {}",
                            {asking.text(divides ? left * right : left, Written::decimal),
                             asking.text(right, Written::decimal)}),
               answer, Written::decimal);
    if (asking.level == 1)
        asking.wrong(divides ? left * right * right : left / right, "moved the digits the wrong way"_say);
    for (const Number by : {Number(10), Number(1, 10), Number(100), Number(1, 100)}) {
        if (asking.level == 1 || by.numerator() * by.denominator() == 10)
            asking.wrong(answer * by, slip::misplaced_point);
    }
    if (asking.level > 1) asking.out_by(answer / (divides ? figures : digit), slip::was_out_in_a_table);
}

}  // namespace

const Topic topic::multiply_decimals{
    .name = "multiply-decimals",
    .strand = Strand::parts,
    .youngest = 9,
    .oldest = 14,
    .title = "Multiplying and dividing decimals"_say,
    .asks = "Multiply and divide decimals.",
    .levels = {"By 10, 100 and 1000.", "By a whole number.", "By another decimal."},
    .draw = draw_multiply_decimals,
};

}  // namespace mazepress
