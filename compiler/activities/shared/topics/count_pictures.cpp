#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_count_pictures(Asking& asking) {
    const int count = asking.between(asking.by_level(1, 6, 11), asking.by_level(6, 10, 16));
    const char* thing =
        asking.one_of({"red-apple", "star", "fish", "red-heart", "ball", "leaf", "balloon", "duck"});
    asking.ask(asking.maths("(pictures {} {})", {count, thing}), count);
    count_wrongly(asking, count);
}

}  // namespace

const Topic topic::count_pictures{
    .name = "count-pictures",
    .strand = Strand::early_number,
    .youngest = 4,
    .oldest = 6,
    .title = "Counting"_say,
    .asks = "Count the pictures.",
    .levels = {"Up to 6.", "From 6 to 10.", "From 11 to 16, past ten."},
    .draw = draw_count_pictures,
    .task = "Count the pictures in each box, and leave it by the path with that number."_say,
};

}  // namespace mazepress
