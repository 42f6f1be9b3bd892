#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_ten_frames(Asking& asking) {
    const char* laid = asking.flip() ? "" : " in pairs";
    if (asking.level == 3) {
        const int first = asking.between(5, 9);
        const int second = asking.between(11 - first, 9);
        asking.ask(asking.maths("(ten-frame {} + {})", {first, second}), first + second);
        asking.wrong(10 + second, "took the first frame for a full one"_say);
        return count_wrongly(asking, first + second);
    }
    const int count = asking.level == 1 ? asking.between(1, 10) : asking.between(11, 20);
    asking.ask(asking.maths("(ten-frame {}{})", {count, laid}), count);
    if (count < 10) asking.wrong(10 - count, "counted the empty places"_say);
    if (count > 10) asking.wrong(count - 10, "left out the full frame"_say);
    count_wrongly(asking, count);
}

}  // namespace

const Topic topic::ten_frames{
    .name = "ten-frames",
    .strand = Strand::early_number,
    .youngest = 4,
    .oldest = 7,
    .title = "Ten frames"_say,
    .asks = "Count the counters in ten frames.",
    .levels = {"One frame.", "A full frame and some more.", "Two frames that together pass ten."},
    .draw = draw_ten_frames,
    .task = "Count the counters in each box, and leave it by the path with that number."_say,
};

}  // namespace mazepress
