#include <cstdlib>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_like_terms(Asking& asking) {
    const int a = asking.between(2, 9);
    const int b = asking.between(2, 7);
    int c = asking.between(1, 6);
    if (asking.level == 3 || (asking.level == 1 && asking.flip())) c = -c;
    int d = asking.between(2, 8);
    if (asking.level == 3 && asking.flip()) d = -d;
    if (asking.level == 1) {
        const auto times_x = [](int number) { return number > 1 ? expression({{number, "x"}}) : ""; };
        asking.sum(expression({{a, "x"}, {b, "x"}, {c, "x"}}), times_x(a + b + c));
        if (std::abs(c) == 1) asking.wrong(times_x(a + b), "counted a letter by itself as none"_say);
        if (c < 0) asking.wrong(times_x(a + b - c), slip::lost_a_sign);
        if (c > 0) asking.wrong(expression({{a + b + c, "x^3"}}), "raised the letter to a power"_say);
        for (const int by : {1, -1, 2, -2}) asking.wrong(times_x(a + b + c + by), slip::miscounted);
        return;
    }
    const char* second = asking.level == 2 ? "" : "y";
    const auto both = [&](int first, int other) {
        return first == 0 || other == 0 ? "" : expression({{first, "x"}, {other, second}});
    };
    asking.sum(expression({{a, "x"}, {b, second}, {c, "x"}, {d, second}}), both(a + c, b + d));
    if (a + b + c + d > 1)
        asking.wrong(expression({{a + b + c + d, asking.level == 2 ? "x" : "xy"}}),
                     "added terms that are not alike"_say);
    if (c < 0) asking.wrong(both(a - c, b + d), slip::lost_a_sign);
    if (c < 0) asking.wrong(both(a + c, b - d), "gave a sign to the wrong term"_say);
    asking.wrong(both(a + b, c + d), "collected the terms that stand side by side"_say);
    for (const int by : {1, -1}) {
        asking.wrong(both(a + c + by, b + d), slip::miscounted);
        asking.wrong(both(a + c, b + d + by), slip::miscounted);
    }
}

}  // namespace

const Topic topic::like_terms{
    .name = "like-terms",
    .strand = Strand::algebra,
    .youngest = 11,
    .oldest = 14,
    .title = "Collecting like terms"_say,
    .asks = "Simplify by collecting like terms.",
    .levels = {"One letter.", "A letter and numbers.", "Two letters, with minus signs."},
    .draw = draw_like_terms,
    .task = "Simplify each box, and leave it by the path with the right answer."_say,
};

}  // namespace mazepress
