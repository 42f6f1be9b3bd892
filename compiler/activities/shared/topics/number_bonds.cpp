#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_number_bonds(Asking& asking) {
    const int total = asking.by_level(10, 20, 100);
    const int part = asking.level == 3 ? asking.between(11, 89) : asking.between(0, total);
    if (asking.level == 3 && part % 10 == 0) return;
    asking.gap(asking.maths(asking.flip() ? "{} + ? = {}" : "? + {} = {}", {part, total}), total - part);
    if (asking.level == 3) {
        asking.wrong(total - part + 10, "made the tens up to 100, and the ones up to 10 too"_say);
        asking.out_by(10, slip::miscounted_tens);
    }
    if (asking.level == 2 && part < 10) asking.wrong(10 - part, "made 10 instead"_say);
    count_on_wrongly(asking);
}

}  // namespace

const Topic topic::number_bonds{
    .name = "number-bonds",
    .strand = Strand::arithmetic,
    .youngest = 5,
    .oldest = 8,
    .title = "Number bonds"_say,
    .asks = "Find the partner that makes 10, 20 or 100.",
    .levels = {"To 10.", "To 20.", "To 100, where the ones make a ten."},
    .draw = draw_number_bonds,
};

}  // namespace mazepress
