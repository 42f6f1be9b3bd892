#include <numeric>
#include <string>

#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void ask_for_a_factor(Asking& asking) {
    const int factor = asking.between(3, 13);
    const int number = factor * asking.between(2, 8);
    asking.ask(asking.say("A factor of {0}"_say, {number}), factor);
    for (int other = 1; other <= number; ++other) {
        if (number % other == 0) asking.also_right(std::to_string(other));
    }
    for (const int by : {1, -1, 2, -2, 3, -3}) {
        if (factor + by > 0) asking.wrong(factor + by, "chose a number that leaves a remainder"_say);
    }
    asking.wrong(2 * number, "mixed up factors and multiples"_say);
}

void draw_factors(Asking& asking) {
    if (asking.level == 1) return ask_for_a_factor(asking);
    const int common = asking.between(2, asking.level == 2 ? 12 : 5);
    const int first = asking.between(1, 5);
    const int second = asking.between(first + 1, 7);
    if (std::gcd(first, second) != 1) return;
    const int one = common * first;
    const int other = common * second;
    const int multiple = one * second;
    if (asking.level == 2) {
        asking.ask(asking.say("Highest common factor of {0} and {1}"_say, {one, other}), common);
        for (int factor = common - 1; factor > 1; --factor) {
            if (common % factor == 0)
                asking.wrong(factor, "gave a common factor that is not the highest"_say);
        }
        asking.wrong(multiple, "mixed up factors and multiples"_say);
        for (const int factor : {one, first, second})
            asking.wrong(factor, "gave a factor of only one of the numbers"_say);
    } else {
        asking.ask(asking.say("Lowest common multiple of {0} and {1}"_say, {one, other}), multiple);
        for (const int times : {common, 2})
            asking.wrong(times * multiple, "gave a common multiple that is not the lowest"_say);
        asking.wrong(common, "mixed up factors and multiples"_say);
        for (const int near : {multiple - one, multiple - other, multiple + one}) {
            if (near > 0) asking.wrong(near, "gave a multiple of only one of the numbers"_say);
        }
    }
}

}  // namespace

const Topic topic::factors{
    .name = "factors",
    .strand = Strand::arithmetic,
    .youngest = 8,
    .oldest = 13,
    .title = "Factors and multiples"_say,
    .asks = "Factors, highest common factors and lowest common multiples.",
    .levels = {"A factor of a number.", "The highest common factor.", "The lowest common multiple."},
    .draw = draw_factors,
};

}  // namespace mazepress
