#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_angles(Asking& asking) {
    const int total = asking.level == 1 ? asking.one_of({90, 180, 180}) : asking.by_level(0, 180, 360);
    const int least = asking.by_level(total == 90 ? 30 : 40, 35, 55);
    const int most = asking.by_level(total - least, 100, 170);
    const int first =
        asking.level == 1 ? asking.between(least, most) : 5 * asking.between(least / 5, most / 5);
    const int second = asking.level == 1 ? 0 : asking.between(least, most);
    const int missing = total - first - second;
    if (missing < least || missing > most || missing == first || missing == second) return;
    const char* pair = asking.flip() ? "({0}-angles {1} + ?)" : "({0}-angles ? + {1})";
    const char* figure = asking.by_level(total == 90 ? "corner" : "line", "triangle", "point");
    asking.ask(asking.maths(asking.level == 1 ? pair : "({0}-angles {1} + {2} + ?)", {figure, first, second}),
               missing, Written::count, "°");
    asking.claim("? = {}");
    for (const int other : {90, 180, 360}) {
        const int left = other - first - second;
        if (left > 0 && (other < 360 || asking.level == 2))
            asking.wrong(left, "used the wrong total of degrees"_say);
    }
    if (first % 10 + second % 10 > 0)
        asking.wrong(missing + 10, "took a ten from the next column, but did not cross it off"_say);
    asking.wrong(first + second,
                 asking.level == 1 ? "took the two angles to be equal"_say : slip::stopped_early);
    if (asking.level > 1) asking.wrong(total - first, "took away only one of the angles"_say);
    asking.out_by(10, slip::miscounted_tens);
    asking.out_by(2, slip::miscounted);
}

}  // namespace

const Topic topic::angles{
    .name = "angles",
    .strand = Strand::measures,
    .youngest = 9,
    .oldest = 13,
    .title = "Missing angles"_say,
    .asks = "Find the angle that is missing.",
    .levels = {"In a right angle or on a straight line.", "In a triangle.", "Round a point."},
    .draw = draw_angles,
    .task = "Find the missing angle in each box, and leave it by the path with that answer."_say,
};

}  // namespace mazepress
