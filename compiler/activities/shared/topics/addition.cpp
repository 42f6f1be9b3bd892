#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_addition(Asking& asking) {
    const int left = asking.between(asking.by_level(2, 13, 125), asking.by_level(12, 68, 689));
    const int right = asking.between(asking.by_level(1, 13, 116), asking.by_level(8, 48, 389));
    const bool carries = left % 10 + right % 10 >= 10;
    if (asking.level > 1 && (!carries || left + right >= asking.by_level(0, 100, 1000))) return;
    if (asking.level == 3 && left % 100 + right % 100 < 100) return;
    asking.sum(asking.maths("{} + {}", {left, right}), left + right);
    add_wrongly(asking, left, right);
}

}  // namespace

const Topic topic::addition{
    .name = "addition",
    .strand = Strand::arithmetic,
    .youngest = 5,
    .oldest = 9,
    .title = "Adding"_say,
    .asks = "Add two whole numbers.",
    .levels = {"Totals up to 20.", "Two digits, with a carry.", "Three digits, with two carries."},
    .draw = draw_addition,
};

}  // namespace mazepress
