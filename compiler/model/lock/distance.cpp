#include "compiler/model/lock/pairing.hpp"

namespace mazepress {
namespace {

bool stand_in_one_place(const Profile& one, const Profile& other) {
    return one.landmark_before == other.landmark_before || one.landmark_after == other.landmark_after;
}

/// Another week is another sheet, unless it stands in the same place, or has the same seed or a title of its
/// own. Otherwise, a term that drops its first week and adds a last would hand out the first week's mazes
/// again.
bool have_enough_in_common(const Profile& locked, const Profile& now) {
    const Likeness& was = locked.likeness;
    const Likeness& is = now.likeness;
    if (stand_in_one_place(locked, now) || (was.own_seed != 0 && was.own_seed == is.own_seed)) return true;
    if (locked.has_own_title && now.has_own_title && was.title == is.title && was.name == is.name)
        return true;
    const bool share_a_name = was.title == is.title && (was.chapter == is.chapter || was.title != 0);
    return was.week == is.week && (was.has_settings_of(is) || share_a_name || was.group != is.group);
}

}  // namespace

std::optional<int> distance(const Profile& locked, std::size_t taken, const Profile& now) {
    if (!have_enough_in_common(locked, now)) return std::nullopt;
    const Likeness& was = locked.likeness;
    const Likeness& is = now.likeness;
    int cost = 0;
    if (was.name != is.name) cost += edit_cost::renumbered;
    if (was.chapter != is.chapter) cost += edit_cost::reworded;
    if (was.title != is.title) cost += edit_cost::reworded;
    if (was.group != is.group) cost += edit_cost::new_group;
    if (was.week != is.week) cost += edit_cost::new_week;
    if (!was.has_settings_of(is)) cost += edit_cost::new_settings;
    if (was.own_seed != is.own_seed) cost += edit_cost::new_seed;
    if (locked.size - taken != now.size) cost += edit_cost::resized;
    if (!stand_in_one_place(locked, now)) cost += edit_cost::moved;
    if (taken > 0) cost += edit_cost::split_off;
    return cost;
}

}  // namespace mazepress
