#include <algorithm>
#include <numeric>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_ratio(Asking& asking) {
    const int one = asking.between(1, 7);
    const int other = asking.between(2, 9);
    const int times = asking.between(2, 8);
    if (std::gcd(one, other) != 1) return;
    const auto ratio = [&](int first, int second) {
        return first > 0 && std::gcd(first, second) == 1 && first != second
                   ? asking.maths("{} : {}", {first, second})
                   : "";
    };
    if (asking.level == 1) {
        if (one == 1) return;
        asking.gap(asking.maths("{} : {} = {} : ?", {one, other, one * times}), other * times);
        asking.wrong(other + one * (times - 1), "added the same to both sides"_say);
        asking.wrong(times, slip::stopped_early);
        asking.wrong(one * times * other, "multiplied, but did not divide"_say);
        asking.out_by(other, slip::was_out_in_a_table);
    } else if (asking.level == 2) {
        asking.ask(asking.say("Simplify {0}"_say, {asking.maths("{} : {}", {one * times, other * times})}),
                   ratio(one, other));
        asking.wrong(ratio(other, one), "swapped the two sides"_say);
        asking.wrong(ratio(one, one + other), "compared a part with the whole"_say);
        for (const int by : {1, -1}) {
            asking.wrong(ratio(one + by, other), slip::was_out_in_a_table);
            asking.wrong(ratio(one, other + by), slip::was_out_in_a_table);
        }
    } else {
        const int amount = (one + other) * times;
        const auto [smaller, larger] = std::minmax(one, other);
        const bool wants_larger = asking.flip();
        const int parts = wants_larger ? larger : smaller;
        asking.ask(asking.say(wants_larger ? "The larger share of {0} in the ratio {1}"_say
                                           : "The smaller share of {0} in the ratio {1}"_say,
                              {amount, ratio(one, other)}),
                   parts * times);
        asking.wrong(amount - parts * times, "gave the other share"_say);
        asking.wrong(times, slip::stopped_early);
        if (parts > 1) asking.wrong(Number(amount, parts), "divided by one side of the ratio"_say);
        asking.wrong(Number(amount, 2), "shared equally"_say);
        asking.out_by(parts, slip::was_out_in_a_table);
    }
}

}  // namespace

const Topic topic::ratio{
    .name = "ratio",
    .strand = Strand::parts,
    .youngest = 10,
    .oldest = 14,
    .title = "Ratio"_say,
    .asks = "Scale, simplify and share in a ratio.",
    .levels = {"A missing number in equal ratios.", "Lowest terms.", "Sharing an amount."},
    .draw = draw_ratio,
};

}  // namespace mazepress
