#include <numeric>

#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_shaded_fractions(Asking& asking) {
    const int parts = asking.between(asking.by_level(2, 4, 4), asking.by_level(6, 10, 12));
    const int shaded = asking.between(1, parts - 1);
    const bool simplifies = asking.level == 3;
    if ((std::gcd(shaded, parts) > 1) != simplifies) return;
    asking.ask(asking.maths(asking.flip() ? "(pie {}/{})" : "(bar {}/{})", {shaded, parts}), {shaded, parts},
               Written::fraction);
    const auto wrong = [&](int top, int bottom, Saying mistake) {
        // Until they simplify, children would not know their own wrong answer in other terms.
        if (top < bottom && (simplifies || std::gcd(top, bottom) == 1))
            asking.wrong(Number(top, bottom), mistake);
    };
    wrong(parts - shaded, parts, "counted the parts that are not shaded"_say);
    wrong(shaded, parts - shaded, "put the shaded parts over the others"_say);
    for (const int by : {1, -1, 2, -2}) {
        wrong(shaded, parts + by, "miscounted all the parts"_say);
        wrong(shaded + by, parts, "miscounted the shaded parts"_say);
    }
}

}  // namespace

const Topic topic::shaded_fractions{
    .name = "shaded-fractions",
    .strand = Strand::parts,
    .youngest = 6,
    .oldest = 10,
    .title = "Shaded fractions"_say,
    .asks = "Name the fraction that is shaded.",
    .levels = {"Up to six parts.", "Up to ten parts.", "The fraction in its lowest terms."},
    .draw = draw_shaded_fractions,
    .task = "See what fraction of each shape is shaded, and leave by the path with that fraction."_say,
};

}  // namespace mazepress
