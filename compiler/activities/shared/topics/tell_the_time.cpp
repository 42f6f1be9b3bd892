#include <algorithm>
#include <cstdlib>
#include <string>

#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_tell_the_time(Asking& asking) {
    const bool is_after_noon = asking.level == 3 && asking.locale.hours_on_the_clock == 24;
    const int hour = is_after_noon ? asking.between(13, 22) : asking.between(1, 12);
    const int step = asking.by_level(30, 15, 5);
    const int minute = step * asking.between(0, 60 / step - 1);
    // Where one hand would all but hide the other, there is no reading them.
    const int half_degrees_apart = std::abs(60 * (hour % 12) - 11 * minute);
    if (minute > 0 && std::min(half_degrees_apart, 720 - half_degrees_apart) < 30) return;
    const int time = 60 * hour + minute;
    const int noon = is_after_noon ? 720 : 0;
    const std::string shown = asking.maths(minute < 10 ? "(clock {}:0{})" : "(clock {}:{})", {hour, minute});
    asking.ask(shown, time, is_after_noon ? Written::time : Written::dial);
    // A dial shows the morning and the afternoon alike.
    for (const int later : {0, 720}) asking.also_right(asking.text(time + later, Written::time));
    if (minute >= 30) asking.wrong(time + 60, "read the hour that the hand is coming to"_say);
    const int nearest_mark = (hour + (minute > 30 ? 1 : 0)) % 12;
    asking.wrong(noon + 60 * (minute / 5) + 5 * nearest_mark, "mixed up the two hands"_say);
    asking.wrong(60 * hour + (60 - minute) % 60, "mixed up past and to"_say);
    if (asking.level == 1) asking.wrong(60 * hour + 30 - minute, "mixed up the hour and the half hour"_say);
    if (asking.level == 3 && minute > 0)
        asking.wrong(60 * hour + minute / 5, "read the number at the long hand as the minutes"_say);
    asking.out_by(60, "was an hour out"_say);
    if (asking.level > 1) asking.out_by(step, "misread the long hand"_say);
}

}  // namespace

const Topic topic::tell_the_time{
    .name = "tell-the-time",
    .strand = Strand::measures,
    .youngest = 5,
    .oldest = 9,
    .title = "What time is it?"_say,
    .asks = "Read a clock with hands.",
    .levels = {"Hours and half hours.", "Quarter hours too.",
               "Every five minutes, by the 24-hour clock where that is used."},
    .draw = draw_tell_the_time,
    .task = "Read each clock, and leave it by the path with the right time."_say,
};

}  // namespace mazepress
