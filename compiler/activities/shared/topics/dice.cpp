#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_dice(Asking& asking) {
    const int dice = asking.level == 1 ? asking.between(1, 2) : asking.level;
    std::string faces;
    int total = 0;
    int last = 0;
    for (int thrown = 0; thrown < dice; ++thrown) {
        last = asking.between(1, 6);
        total += last;
        faces += (thrown > 0 ? " + " : "") + std::to_string(last);
    }
    if ((asking.level == 1) != (total <= 6)) return;
    asking.ask("(dice " + faces + ")", total);
    if (dice > 1) asking.wrong(total - last, "left out one of the dice"_say);
    count_wrongly(asking, total);
}

}  // namespace

const Topic topic::dice{
    .name = "dice",
    .strand = Strand::early_number,
    .youngest = 4,
    .oldest = 7,
    .title = "Dice"_say,
    .asks = "Count the spots on dice.",
    .levels = {"Up to 6 spots in all.", "Two dice, to count on past 6.", "Three dice."},
    .draw = draw_dice,
    .task = "Count the spots in each box, and leave it by the path with that number."_say,
};

}  // namespace mazepress
