#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void ask_with_two_powers(Asking& asking) {
    const int base = asking.between(2, 5);
    const int side = asking.between(3, 12);
    const int cube = base * base * base;
    const int form = asking.between(1, 3);
    if (form == 1) {
        asking.sum(asking.maths("{}^3 + √{}", {base, side * side}), cube + side);
        asking.wrong(3 * base + side, "multiplied by the power"_say);
        asking.wrong(Number(side * side, 2) + cube, "halved instead of finding the root"_say);
        asking.wrong(cube + side * side, "left out the root"_say);
    } else if (form == 2) {
        asking.sum(asking.maths("{}^2 - {}^2", {side, base}), side * side - base * base);
        asking.wrong((side - base) * (side - base), "subtracted before squaring"_say);
        asking.wrong(2 * side - 2 * base, "doubled instead of squaring"_say);
        asking.wrong(side * side - base, "squared only the first number"_say);
    } else {
        asking.sum(asking.maths("∛{} × {}^2", {cube, side}), base * side * side);
        asking.wrong(base * side * 2, "doubled instead of squaring"_say);
        asking.wrong(base * side * base * side, "multiplied before squaring"_say);
        asking.wrong(base + side * side, slip::added_instead);
    }
    asking.out_by(side, slip::was_out_in_a_table);
}

void draw_squares_and_roots(Asking& asking) {
    if (asking.level == 3) return ask_with_two_powers(asking);
    const int root = asking.between(2, 23);
    // Past 15 squared, it goes on in whole tens.
    const int step = root > 15 ? 10 : 1;
    const int side = root > 15 ? (root - 14) * step : root;
    if (asking.level == 1) {
        asking.sum(asking.maths("{}^2", {side}), side * side);
        asking.wrong(2 * side, "doubled instead of squaring"_say);
        if (step > 1) asking.wrong(side * side / 10, slip::wrong_zeros);
        asking.out_by(side * step, slip::was_out_in_a_table);
        for (const int by : {step, -step})
            asking.wrong((side + by) * (side + by), "gave the square next to it"_say);
    } else {
        asking.sum("√" + asking.text(side * side, Written::count), side);
        asking.wrong(Number(side * side, 2), "halved instead of finding the root"_say);
        if (step > 1) asking.wrong(side * 10, slip::wrong_zeros);
        asking.out_by(step, "gave the root of another square"_say);
        asking.out_by(2 * step, "gave the root of another square"_say);
    }
}

}  // namespace

const Topic topic::squares_and_roots{
    .name = "squares-and-roots",
    .strand = Strand::arithmetic,
    .youngest = 9,
    .oldest = 14,
    .title = "Squares and roots"_say,
    .asks = "Squares, cubes and their roots.",
    .levels = {"Squares.", "Square roots.", "Cubes, and sums of powers and roots."},
    .draw = draw_squares_and_roots,
};

}  // namespace mazepress
