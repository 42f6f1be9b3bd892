#include <cstdlib>
#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_elapsed_time(Asking& asking) {
    const int hour = asking.locale.hours_on_the_clock == 24 ? asking.between(8, 20) : asking.between(3, 9);
    const int start = 60 * hour + 5 * asking.between(0, 11);
    const int minutes = 5 * asking.between(2, asking.level == 3 ? 22 : 10);
    const int way = asking.level == 3 || asking.flip() ? 1 : -1;
    const int end = start + way * minutes;
    const int hours_crossed = std::abs(end / 60 - hour);
    if ((hours_crossed > 0) != (asking.level > 1) || (asking.level == 2 && end % 60 == 0)) return;
    const std::string from = asking.text(start, Written::time);
    if (asking.level == 3) {
        asking.ask(asking.say("Minutes from {0} to {1}"_say, {from, asking.text(end, Written::time)}),
                   minutes);
        asking.wrong(minutes + 40 * hours_crossed, "took an hour for 100 minutes"_say);
        asking.wrong(60 * hours_crossed + std::abs(end % 60 - start % 60),
                     "took the smaller minutes from the larger"_say);
        asking.wrong(60 * hours_crossed - start % 60, "stopped at the hour"_say);
    } else {
        asking.ask(
            asking.say(way > 0 ? "{0} minutes after {1}"_say : "{0} minutes before {1}"_say, {minutes, from}),
            end, Written::time);
        if (asking.level == 2) asking.wrong(end - 60 * way, "did not change the hour"_say);
        asking.wrong(start - way * minutes, "mixed up before and after"_say);
        asking.out_by(60, "was an hour out"_say);
    }
    asking.out_by(5, "miscounted in fives"_say);
    asking.out_by(10, slip::miscounted_tens);
}

}  // namespace

const Topic topic::elapsed_time{
    .name = "elapsed-time",
    .strand = Strand::measures,
    .youngest = 7,
    .oldest = 12,
    .title = "Earlier and later"_say,
    .asks = "Count on and back in hours and minutes.",
    .levels = {"Within the hour.", "Across the hour.", "The minutes between two times."},
    .draw = draw_elapsed_time,
};

}  // namespace mazepress
