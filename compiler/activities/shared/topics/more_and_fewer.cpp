#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void ask_how_many_more(Asking& asking) {
    const int more = asking.between(3, 8);
    const int fewer = asking.between(1, more - 1);
    asking.ask(
        asking.say("How many more?"_say) + asking.maths(" (rows {} red-apple + {} star)", {more, fewer}),
        more - fewer);
    asking.wrong(more, "counted only the longer row"_say);
    asking.wrong(fewer, "counted only the shorter row"_say);
    asking.wrong(more + fewer, slip::added_instead);
    count_on_wrongly(asking);
}

void draw_more_and_fewer(Asking& asking) {
    if (asking.level == 3) return ask_how_many_more(asking);
    const int start = asking.level == 1 ? asking.between(2, 7) : asking.between(5, 19);
    const int step = asking.between(1, asking.level);
    const int change = asking.flip() ? step : -step;
    if (asking.level == 1) {
        const char* thing = asking.one_of({"red-apple", "star", "fish", "ball"});
        asking.ask(asking.say(change > 0 ? "1 more than"_say : "1 fewer than"_say) +
                       asking.maths(" (pictures {} {})", {start, thing}),
                   start + change);
    } else {
        asking.ask(asking.say(change > 0 ? "{0} more than {1}"_say : "{0} less than {1}"_say, {step, start}),
                   start + change);
    }
    asking.wrong(start - change, "mixed up more and fewer"_say);
    asking.wrong(start, "gave the number at the start"_say);
    count_on_wrongly(asking);
}

}  // namespace

const Topic topic::more_and_fewer{
    .name = "more-and-fewer",
    .strand = Strand::early_number,
    .youngest = 4,
    .oldest = 7,
    .title = "More and fewer"_say,
    .asks = "One more, one fewer, and how many more.",
    .levels = {"One more or fewer than some pictures.", "One or two more or less than a number.",
               "How many more one row has than another."},
    .draw = draw_more_and_fewer,
};

}  // namespace mazepress
