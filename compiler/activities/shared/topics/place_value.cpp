#include <algorithm>
#include <array>
#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void ask_with_blocks(Asking& asking) {
    const int number = asking.between(11, 59);
    asking.ask(asking.maths("(blocks {})", {number}), number);
    asking.wrong(digits_swapped(number), "mixed up the tens and the ones"_say);
    asking.wrong(number / 10 + number % 10, "counted each ten as one"_say);
    asking.out_by(10, slip::miscounted_tens);
    asking.out_by(1, slip::miscounted);
}

void ask_with_parts(Asking& asking) {
    const int hundreds = asking.between(1, 9);
    const int tens = asking.between(0, 2) == 0 ? 0 : asking.between(1, 9);
    const int ones = asking.between(1, 9);
    const char* order =
        tens == 0
            ? asking.one_of({"{0} + {2}", "{2} + {0}"})
            : asking.one_of({"{2} + {0} + {1}", "{1} + {2} + {0}", "{0} + {2} + {1}", "{1} + {0} + {2}"});
    asking.sum(asking.maths(order, {100 * hundreds, 10 * tens, ones}), 100 * hundreds + 10 * tens + ones);
    if (tens == 0) {
        asking.wrong(10 * hundreds + ones, "left a zero out of the answer"_say);
        asking.wrong(1000 * hundreds + ones, "wrote the parts side by side"_say);
    }
    std::array digits{hundreds, tens, ones};
    std::ranges::sort(digits);
    for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(digits).found) {
        if (digits[0] > 0)
            asking.wrong(100 * digits[0] + 10 * digits[1] + digits[2],
                         "put the digits in the wrong columns"_say);
    }
}

void ask_for_a_digit(Asking& asking) {
    const int number = asking.between(1023, 9876);
    const int worth = asking.one_of({1, 10, 100, 1000});
    const int digit = number / worth % 10;
    if (digit == 0 || std::ranges::count(std::to_string(number), '0' + digit) > 1) return;
    asking.ask(asking.say("What is the {0} worth in {1}?"_say, {digit, number}), digit * worth);
    for (const int other : {1, 10, 100, 1000})
        asking.wrong(digit * other, "put the digits in the wrong columns"_say);
}

void draw_place_value(Asking& asking) {
    asking.by_level(ask_with_blocks, ask_with_parts, ask_for_a_digit)(asking);
}

}  // namespace

const Topic topic::place_value{
    .name = "place-value",
    .strand = Strand::arithmetic,
    .youngest = 5,
    .oldest = 10,
    .title = "Place value"_say,
    .asks = "Tens and ones, and what a digit is worth.",
    .levels = {"Blocks of tens and ones.", "Hundreds, tens and ones out of order, some with a zero.",
               "What a digit is worth in a number of four."},
    .draw = draw_place_value,
};

}  // namespace mazepress
