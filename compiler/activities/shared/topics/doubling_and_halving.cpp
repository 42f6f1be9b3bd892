#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_doubling_and_halving(Asking& asking) {
    const int half = asking.level == 1 ? asking.between(1, 10) : asking.between(11, 49);
    const int whole = 2 * half;
    if (asking.level > 1 && (half % 10 >= 5) != (asking.level == 3)) return;
    if (asking.flip()) {
        asking.sum(asking.say("Double {0}"_say, {half}), whole);
        if (asking.level == 3) asking.wrong(whole - 10, slip::forgot_to_carry);
        if (asking.level > 1) asking.wrong(whole - half % 10, "worked on only one of the digits"_say);
        asking.wrong(Number(half, 2), "mixed up doubling and halving"_say);
        asking.wrong(half + 2, "added 2 instead"_say);
    } else {
        asking.sum(asking.say("Half of {0}"_say, {whole}), half);
        if (asking.level == 3) asking.wrong(half - 5, "did not halve the odd ten"_say);
        if (asking.level > 1) asking.wrong(whole - whole % 10 / 2, "worked on only one of the digits"_say);
        if (asking.level == 1) asking.wrong(2 * whole, "mixed up doubling and halving"_say);
    }
    asking.out_by(asking.level == 1 ? 1 : 10, asking.level == 1 ? slip::miscounted : slip::miscounted_tens);
    asking.out_by(2, slip::miscounted);
}

}  // namespace

const Topic topic::doubling_and_halving{
    .name = "doubling-and-halving",
    .strand = Strand::arithmetic,
    .youngest = 5,
    .oldest = 9,
    .title = "Doubling and halving"_say,
    .asks = "Double and halve whole numbers.",
    .levels = {"Doubles up to 20.", "Two digits, each by itself.", "Two digits, across a ten."},
    .draw = draw_doubling_and_halving,
};

}  // namespace mazepress
