#include "compiler/pipeline/2_expand/frozen/stories.hpp"

#include <algorithm>
#include <numeric>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"

namespace mazepress {

Telling StoryDealer::telling(const Sheet& sheet, std::size_t index) {
    const Theme* theme = sheet.theme->get();
    std::vector<std::size_t>& order = orders_[theme];
    if (order.empty()) {
        order.resize(theme->stories.size());
        std::iota(order.begin(), order.end(), 0);
        Random(to_utf16(*pack_.seed + "/stories")).shuffle(order);
    }
    const std::size_t turn = first_turn(sheet) + index;
    const Story& story = theme->stories[order[turn % order.size()]];
    return {story, story.outlines[turn / order.size()], turn / order.size()};
}

void StoryDealer::finish(const Sheet& sheet) {
    if (sheet.week->empty()) {
        dealt_[sheet.theme->get()] += sheet.mazes_each();
        return;
    }
    const std::size_t dealt = dealt_in_week(sheet) + sheet.mazes_each();
    auto& week = dealt_by_week_[week_key(*sheet.week)];
    if (sheet.group->empty()) week[""] = dealt;
    for (const std::string& group : groups_in(*sheet.group)) week[group] = dealt;
}

/// Each week starts at a story of its own, and every group has the same ones, so that a title gives no group
/// away.
std::size_t StoryDealer::first_turn(const Sheet& sheet) const {
    if (sheet.week->empty()) {
        const auto dealt = dealt_.find(sheet.theme->get());
        return dealt == dealt_.end() ? 0 : dealt->second;
    }
    std::size_t stride = 3;
    while (*sheet.theme && std::gcd(stride, (*sheet.theme)->stories.size()) != 1) ++stride;
    const std::string week = week_key(*sheet.week);
    const std::optional<int> number = parse_whole(week);
    const std::size_t place =
        number ? static_cast<std::size_t>(std::abs(*number) % 1000) : Random(to_utf16(week)).below(1000);
    return stride * place + dealt_in_week(sheet);
}

std::size_t StoryDealer::dealt_in_week(const Sheet& sheet) const {
    const auto week = dealt_by_week_.find(week_key(*sheet.week));
    if (week == dealt_by_week_.end()) return 0;
    const std::vector<std::string> own = groups_in(*sheet.group);
    std::size_t most = 0;
    for (const auto& [group, dealt] : week->second) {
        if (own.empty() || group.empty() || std::ranges::count(own, group) > 0) most = std::max(most, dealt);
    }
    return most;
}

std::size_t shuffled_scene(const Scenes& scenes, const std::string& seed, std::size_t turn) {
    constexpr std::size_t fewest_to_shuffle = 4;
    const std::size_t count = scenes.all.size();
    if (count < fewest_to_shuffle) return turn % count;
    const auto order_of = [&](std::size_t round) {
        std::vector<std::size_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        Random(to_utf16(seed + "/scenes/" + std::to_string(round))).shuffle(order);
        return order;
    };
    const std::size_t round = turn / count;
    std::vector<std::size_t> order = order_of(round);
    // The last of a round never moves, so that the next round can know it.
    const auto movable_end = order.end() - 1;
    std::size_t before = round > 0 ? order_of(round - 1).back() : order.back();
    for (auto place = order.begin(); place != movable_end; before = *place++) {
        const auto differs = [&](std::size_t one) {
            return scenes.all[one]->name != scenes.all[before]->name;
        };
        if (const auto other = std::find_if(place, movable_end, differs); other != movable_end)
            std::iter_swap(place, other);
    }
    return order[turn % count];
}

}  // namespace mazepress
