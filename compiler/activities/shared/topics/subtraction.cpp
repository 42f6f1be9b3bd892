#include <algorithm>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_subtraction(Asking& asking) {
    const int left = asking.between(asking.by_level(5, 41, 400), asking.by_level(20, 96, 965));
    const int right = asking.between(asking.by_level(1, 13, 118),
                                     asking.by_level(std::min(9, left - 1), left - 12, left - 115));
    if (asking.level > 1 && left % 10 >= right % 10) return;
    if (asking.level == 3 && left % 100 >= right % 100) return;
    asking.sum(asking.maths("{} - {}", {left, right}), left - right);
    subtract_wrongly(asking, left, right);
}

}  // namespace

const Topic topic::subtraction{
    .name = "subtraction",
    .strand = Strand::arithmetic,
    .youngest = 5,
    .oldest = 9,
    .title = "Subtracting"_say,
    .asks = "Take one whole number from another.",
    .levels = {"From numbers up to 20.", "Two digits, with an exchange.",
               "Three digits, with two exchanges."},
    .draw = draw_subtraction,
};

}  // namespace mazepress
