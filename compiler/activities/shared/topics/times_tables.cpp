#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_times_tables(Asking& asking) {
    const int last = asking.locale.last_in_a_table;
    int table = asking.level == 1 ? asking.one_of({2, 5, 10}) : asking.one_of({3, 4, 8});
    if (asking.level == 3) table = asking.between(6, last);
    const int factor = asking.between(asking.level == 3 ? 6 : 2, last);
    asking.sum(asking.maths(asking.flip() ? "{0} × {1}" : "{1} × {0}", {factor, table}), factor * table);
    recall_product_wrongly(asking, factor, table);
}

}  // namespace

const Topic topic::times_tables{
    .name = "times-tables",
    .strand = Strand::arithmetic,
    .youngest = 6,
    .oldest = 10,
    .title = "Times tables"_say,
    .asks = "Recall the times tables.",
    .levels = {"The 2, 5 and 10 times tables.", "The 3, 4 and 8 times tables.",
               "The hard facts, from 6 × 6 up."},
    .draw = draw_times_tables,
};

}  // namespace mazepress
