#include <algorithm>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void ask_for_a_signed_product(Asking& asking) {
    const int left = asking.one_of({-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8});
    const int right = asking.one_of({-9, -8, -7, -6, -5, -4, -3, -2, 3, 4, 6, 7});
    if (left > 0 && right > 0) return;
    const int form = asking.between(1, 3);
    const int answer = form == 1 ? left : left * right;
    const int first = std::max(right, 0) + asking.between(1, 6);
    if (form == 1)
        asking.sum(asking.maths("{} ÷ {}", {left * right, bracketed(right)}), answer, Written::integer);
    if (form == 2) asking.sum(asking.maths("{} × {}", {left, bracketed(right)}), answer, Written::integer);
    if (form == 3)
        asking.sum(asking.maths("{} × ({} - {})", {left, first, first - right}), answer, Written::integer);
    asking.wrong(-answer, "gave the answer the wrong sign"_say);
    if (form == 2) asking.wrong(left + right, slip::added_instead);
    if (form == 3) asking.wrong(left * first - (first - right), "ignored the brackets"_say);
    const int step = form == 1 ? 1 : left;
    asking.out_by(step, slip::was_out_in_a_table);
    for (const int by : {step, -step})
        asking.wrong(by - answer, "had the wrong sign, and was one step out too"_say);
}

void draw_negative_numbers(Asking& asking) {
    if (asking.level == 3) return ask_for_a_signed_product(asking);
    const int left = asking.between(-12, 9);
    const int right = asking.level == 1 ? asking.between(2, 12) : asking.between(-12, -2);
    const int sign = asking.flip() ? 1 : -1;
    const int answer = left + sign * right;
    if (left == 0 || answer == 0 || (asking.level == 1 && left > 0 && answer > 0)) return;
    asking.sum(asking.maths(sign > 0 ? "{} + {}" : "{} - {}", {left, bracketed(right)}), answer,
               Written::integer);
    asking.wrong(left - sign * right, "moved the wrong way along the number line"_say);
    asking.wrong(-answer, "gave the answer the wrong sign"_say);
    asking.wrong(-left + sign * right, slip::lost_a_sign);
    asking.out_by(1, slip::miscounted);
}

}  // namespace

const Topic topic::negative_numbers{
    .name = "negative-numbers",
    .strand = Strand::arithmetic,
    .youngest = 9,
    .oldest = 14,
    .title = "Negative numbers"_say,
    .asks = "Work with numbers below zero.",
    .levels = {"Counting up and down, through zero or below it.", "Adding and subtracting a negative number.",
               "Multiplying and dividing, some with brackets."},
    .draw = draw_negative_numbers,
};

}  // namespace mazepress
