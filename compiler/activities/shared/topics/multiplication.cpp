#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_multiplication(Asking& asking) {
    const int tens = asking.between(asking.level == 1 ? 2 : 1, asking.level == 3 ? 5 : 9);
    const int ones = asking.between(2, 9);
    const int by = asking.between(3, 9);
    const int left = 10 * tens + ones;
    if (asking.level == 1) {
        const int unit = asking.one_of({10, 10, 100});
        asking.sum(asking.maths("{} × {}", {tens * unit, by}), tens * unit * by);
        asking.wrong(tens * unit * by / 10, slip::wrong_zeros);
        if (unit == 10) asking.wrong(tens * unit * by * 10, slip::wrong_zeros);
        asking.out_by(tens * unit, slip::was_out_in_a_table);
        asking.out_by(by * unit, slip::was_out_in_a_table);
    } else if (asking.level == 2 && ones * by >= 10) {
        asking.sum(asking.maths("{} × {}", {left, by}), left * by);
        asking.wrong(10 * tens * by + ones * by % 10, slip::forgot_to_carry);
        asking.wrong(10 * (tens + ones * by / 10) * by + ones * by % 10,
                     "added the carry before multiplying"_say);
        asking.wrong(10 * tens * by + ones, "multiplied only the tens"_say);
        asking.out_by(by, slip::was_out_in_a_table);
        asking.out_by(10, slip::miscounted_tens);
    } else if (asking.level == 3) {
        const int by_tens = asking.between(1, 3);
        const int right = 10 * by_tens + by;
        asking.sum(asking.maths("{} × {}", {left, right}), left * right);
        asking.wrong(left * by + left * by_tens, "left out the zero in the second row"_say);
        asking.wrong(100 * tens * by_tens + ones * by, "multiplied only tens by tens and ones by ones"_say);
        asking.out_by(100, "was a hundred out"_say);
        asking.out_by(10, slip::miscounted_tens);
        asking.out_by(by, slip::was_out_in_a_table);
    }
}

}  // namespace

const Topic topic::multiplication{
    .name = "multiplication",
    .strand = Strand::arithmetic,
    .youngest = 8,
    .oldest = 12,
    .title = "Multiplying"_say,
    .asks = "Multiply beyond the tables.",
    .levels = {"Whole tens and hundreds.", "Two digits by one, with a carry.", "Two digits by two."},
    .draw = draw_multiplication,
};

}  // namespace mazepress
