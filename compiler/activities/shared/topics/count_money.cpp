#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_count_money(Asking& asking) {
    const Currency& money = asking.locale.money.value();
    const int kinds = asking.level == 1 ? 3 : static_cast<int>(money.coins.size());
    std::vector<int> coins(
        static_cast<std::size_t>(asking.between(asking.level == 2 ? 3 : 2, asking.level == 3 ? 3 : 5)));
    for (int& coin : coins) coin = money.coins[static_cast<std::size_t>(asking.between(0, kinds - 1))];
    std::ranges::sort(coins, std::greater());
    const int note = asking.level == 3 ? money.notes[static_cast<std::size_t>(asking.between(0, 2))] : 0;
    std::string shown = note > 0 ? "(notes " + asking.text(note, Written::money) + ") (coins " : "(coins ";
    for (const int& coin : coins)
        shown += asking.text(coin, Written::money) + (&coin == &coins.back() ? ")" : " + ");
    const int total = std::accumulate(coins.begin(), coins.end(), note);
    asking.ask(shown, total, Written::money);
    if (asking.level == 1 && money.coins.front() == 1)
        asking.wrong(std::ssize(coins), "counted the coins, and not their values"_say);
    if (note > 0 && !money.small.empty())
        asking.wrong(total - note + note / 100, "mixed up the large and the small units"_say);
    for (const int coin : coins) {
        asking.wrong(total - coin, "missed a coin"_say);
        asking.wrong(total + coin, "counted a coin twice"_say);
    }
    asking.out_by(money.coins.front(), "was one small coin out"_say);
}

}  // namespace

const Topic topic::count_money{
    .name = "count-money",
    .strand = Strand::measures,
    .youngest = 5,
    .oldest = 9,
    .title = "Counting money"_say,
    .asks = "Add up coins and notes.",
    .levels = {"A few small coins.", "Any coins.", "Notes and coins together."},
    .draw = draw_count_money,
    .task = "Count the money in each box, and leave it by the path with that amount."_say,
    .needs = Prerequisite::money,
};

}  // namespace mazepress
