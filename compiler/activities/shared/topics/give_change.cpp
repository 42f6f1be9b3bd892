#include <algorithm>
#include <vector>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_give_change(Asking& asking) {
    const Currency& money = asking.locale.money.value();
    const int least = money.coins.front();
    std::vector<int> pieces = money.coins;
    pieces.insert(pieces.end(), money.notes.begin(), money.notes.end());
    // What is paid is the first piece that is worth so many of the least coin.
    const int in_least_coins =
        asking.one_of(asking.by_level<std::vector<int>>({10, 20}, {50, 100}, {200, 500, 1000}));
    const int paid = *std::ranges::lower_bound(pieces, std::min(in_least_coins * least, pieces.back()));
    const int cost = least * asking.between(1, paid / least - 1);
    const char* piece = paid < money.notes.front() ? " (coins {})" : " (notes {})";
    asking.ask(asking.say("Spend {0}. Change from:"_say, {asking.text(cost, Written::money)}) +
                   asking.maths(piece, {asking.text(paid, Written::money)}),
               paid - cost, Written::money);
    if (paid > 100 && cost % 100 != 0)
        asking.wrong(paid - cost + 100, "made up the small units, but did not take one from the large"_say);
    if (paid >= 100 && cost % 10 != 0)
        asking.wrong(paid - cost + 10, "made the tens up to 100, and the ones up to 10 too"_say);
    if (asking.level > 1) asking.out_by(least <= 10 ? 10 : 10 * least, slip::miscounted_tens);
    asking.out_by(least, "was one small coin out"_say);
    asking.wrong(cost, "gave the price, and not the change"_say);
    asking.out_by(2 * least, slip::miscounted);
}

}  // namespace

const Topic topic::give_change{
    .name = "give-change",
    .strand = Strand::measures,
    .youngest = 6,
    .oldest = 11,
    .title = "Giving change"_say,
    .asks = "Work out the change when you spend money.",
    .levels = {"From a small coin.", "From a large one, where the ones make a ten.",
               "From a large coin or a note, with decimals."},
    .draw = draw_give_change,
    .needs = Prerequisite::money,
};

}  // namespace mazepress
