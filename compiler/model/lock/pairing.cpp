#include "compiler/model/lock/pairing.hpp"

#include <limits>

#include "core/arithmetic/digest.hpp"

namespace mazepress {
namespace {

using SheetIndexes = std::vector<std::size_t>;

/// Some sheets of the lock, and some of the manifest.
struct Sides {
    SheetIndexes locked;
    SheetIndexes now;
};

/// A tag that "Part 2" and "Part 3" share.
Tag series_of(const Likeness& likeness) {
    Digest digest;
    digest.add(likeness.chapter);
    digest.add(likeness.title);
    return digest.value();
}

std::multiset<Tag> names_among(const std::vector<Profile>& sheets, const SheetIndexes& indexes) {
    std::multiset<Tag> names;
    for (const std::size_t index : indexes) names.insert(sheets[index].likeness.name);
    return names;
}

std::size_t mazes_among(const std::vector<Profile>& sheets, const SheetIndexes& indexes) {
    std::size_t mazes = 0;
    for (const std::size_t index : indexes) mazes += sheets[index].size;
    return mazes;
}

void find_own_titles(std::vector<Profile>& sheets) {
    std::map<Tag, std::size_t> uses;
    for (const Profile& sheet : sheets) ++uses[sheet.likeness.title];
    for (Profile& sheet : sheets)
        sheet.has_own_title = sheet.likeness.title != 0 && uses[sheet.likeness.title] == 1;
}

/// `landmarks` has, for each sheet that is one, its index in the lock.
void find_places(std::vector<Profile>& sheets, const std::vector<std::optional<std::size_t>>& landmarks) {
    for (std::size_t index = 1; index < sheets.size(); ++index) {
        const Profile& previous = sheets[index - 1];
        sheets[index].landmark_before =
            landmarks[index - 1] ? landmarks[index - 1] : previous.landmark_before;
        sheets[index].past_landmark = landmarks[index - 1] ? 0 : previous.past_landmark + 1;
    }
    for (std::size_t index = sheets.size(); index-- > 1;)
        sheets[index - 1].landmark_after = landmarks[index] ? landmarks[index] : sheets[index].landmark_after;
}

/// The sheet at `middle` with free neighbours that bring its mazes up to `wanted`, or nothing if none do.
/// Those that follow it are preferred.
template <class IsFree>
SheetIndexes row_adding_up_to(std::size_t wanted, const std::vector<Profile>& sheets, std::size_t middle,
                              IsFree is_free) {
    for (SheetIndexes start{middle}; mazes_among(sheets, start) <= wanted;
         start.insert(start.begin(), start.front() - 1)) {
        SheetIndexes row = start;
        while (mazes_among(sheets, row) < wanted && row.back() + 1 < sheets.size() && is_free(row.back() + 1))
            row.push_back(row.back() + 1);
        if (mazes_among(sheets, row) == wanted) return row;
        if (start.front() == 0 || !is_free(start.front() - 1)) break;
    }
    return {};
}

class Pairer : Pairing {
public:
    Pairer(std::vector<Profile> locked_sheets, std::vector<Profile> sheets_now)
        : Pairing{std::move(locked_sheets), std::move(sheets_now)} {
        find_own_titles(locked);
        find_own_titles(now);
        held.resize(now.size());
        guesses.resize(now.size());
        taken.resize(locked.size());
    }

    Pairing run() && {
        pair_unchanged_series();
        pair_renamed();
        distrust_shifted_numbers();
        pair_unchanged();
        place_among_landmarks();
        pair_by_name_and_size();
        deal_out_stretches();
        pair_nearest(edit_cost::dearest_usual_edit);
        deal_again_where_split_or_joined();
        pair_nearest(any_cost);
        taken_before_growth = taken;
        let_grown_sheets_take_followers();
        return std::move(static_cast<Pairing&>(*this));
    }

private:
    static constexpr int any_cost = 1000;

    /// The sheets that are still free, gathered by what `key_of` says of them.
    template <class KeyOf>
    auto free_sheets_by(KeyOf key_of) const {
        std::map<decltype(key_of(now.front())), Sides> groups;
        for (std::size_t index = 0; index < locked.size(); ++index) {
            if (taken[index] == 0) groups[key_of(locked[index])].locked.push_back(index);
        }
        for (std::size_t index = 0; index < now.size(); ++index) {
            if (held[index].empty()) groups[key_of(now[index])].now.push_back(index);
        }
        return groups;
    }

    MazeRun rest_of(std::size_t source) const {
        return {source, taken[source], locked[source].size - taken[source]};
    }

    /// Gives the sheet as many of the source's remaining mazes as it has room for.
    void give(std::size_t sheet, std::size_t source) {
        std::size_t room = now[sheet].size;
        for (const MazeRun& run : held[sheet]) room -= run.count;
        const std::size_t count = std::min(room, rest_of(source).count);
        if (count > 0) held[sheet].push_back({source, taken[source], count});
        taken[source] += count;
    }

    /// Deals the locked sheets' mazes out in order.
    void deal(const Sides& sides) {
        auto source = sides.locked.begin();
        for (const std::size_t sheet : sides.now) {
            for (; source != sides.locked.end(); ++source) {
                give(sheet, *source);
                if (rest_of(*source).count > 0) break;
            }
        }
    }

    /// Pairs sheets that differ at most in the numbers of their names, if there are as many as before.
    void pair_unchanged_series() {
        const auto without_name = [](Profile sheet) {
            sheet.likeness.name = 0;
            return std::pair(sheet.likeness, sheet.size);
        };
        for (auto& [key, sides] : free_sheets_by(without_name)) {
            if (sides.locked.size() != sides.now.size()) continue;
            if (names_among(locked, sides.locked) == names_among(now, sides.now)) {
                std::ranges::stable_sort(sides.locked, {},
                                         [&](std::size_t one) { return locked[one].likeness; });
                std::ranges::stable_sort(sides.now, {}, [&](std::size_t one) { return now[one].likeness; });
            }
            deal(sides);
        }
    }

    /// Pairs sheets whose names have vanished with sheets whose names are new, if nothing else differs.
    void pair_renamed() {
        std::set<Tag> names_then;
        std::set<Tag> names_now;
        for (const Profile& sheet : locked) names_then.insert(sheet.likeness.name);
        for (const Profile& sheet : now) names_now.insert(sheet.likeness.name);
        const auto all_but_names = [](const Profile& sheet) {
            return std::tuple(sheet.likeness.occasion(), sheet.likeness.settings, sheet.likeness.lesson,
                              sheet.size);
        };
        for (auto& [key, sides] : free_sheets_by(all_but_names)) {
            std::erase_if(sides.locked,
                          [&](std::size_t one) { return names_now.contains(locked[one].likeness.name); });
            std::erase_if(sides.now,
                          [&](std::size_t one) { return names_then.contains(now[one].likeness.name); });
            if (sides.locked.size() != sides.now.size()) continue;
            for (std::size_t nth = 0; nth < sides.now.size(); ++nth) guess(sides.now[nth], sides.locked[nth]);
        }
    }

    /// Deleting "Part 2" and renumbering the rest leaves the same names as deleting the last part. So once
    /// the last name of a series has vanished, the numbers in its names prove nothing.
    void distrust_shifted_numbers() {
        std::map<Tag, Tag> last_names;
        for (const Profile& sheet : locked) last_names[series_of(sheet.likeness)] = sheet.likeness.name;
        for (const Profile& sheet : now) {
            const auto last = last_names.find(series_of(sheet.likeness));
            if (last != last_names.end() && last->second == sheet.likeness.name) last_names.erase(last);
        }
        for (std::vector<Profile>* side : {&locked, &now}) {
            for (Profile& sheet : *side) {
                if (last_names.contains(series_of(sheet.likeness)))
                    sheet.likeness.name = series_of(sheet.likeness);
            }
        }
    }

    void pair_unchanged() {
        const auto everything = [](const Profile& sheet) { return std::pair(sheet.likeness, sheet.size); };
        for (const auto& [key, sides] : free_sheets_by(everything)) {
            if (sides.locked.size() == sides.now.size()) deal(sides);
        }
    }

    void place_among_landmarks() {
        std::vector<std::optional<std::size_t>> among_locked(locked.size());
        std::vector<std::optional<std::size_t>> among_now(now.size());
        for (std::size_t sheet = 0; sheet < now.size(); ++sheet) {
            if (held[sheet].empty()) continue;
            const std::size_t source = held[sheet].front().sheet;
            among_now[sheet] = among_locked[source] = source;
        }
        find_places(locked, among_locked);
        find_places(now, among_now);
    }

    /// A sheet that has kept a name of its own and its size is itself, whatever its settings have become.
    void pair_by_name_and_size() {
        const auto name_and_size = [](const Profile& sheet) {
            return std::tuple(sheet.likeness.name, sheet.likeness.occasion(), sheet.size);
        };
        for (const auto& [key, sides] : free_sheets_by(name_and_size)) {
            if (std::get<0>(key) != 0 && sides.locked.size() == 1 && sides.now.size() == 1)
                guess(sides.now.front(), sides.locked.front());
        }
    }

    /// Where sheets of the same settings have been split or joined, and have as many mazes as before, the
    /// mazes keep their order.
    void deal_out_stretches() {
        const auto stretch_of = [](const Profile& sheet) {
            const Likeness& likeness = sheet.likeness;
            return std::tuple(sheet.landmark_before, likeness.occasion(), likeness.settings, likeness.lesson);
        };
        for (const auto& [key, sides] : free_sheets_by(stretch_of)) {
            const bool is_one_for_one = sides.locked.size() == 1 && sides.now.size() == 1;
            if (!is_one_for_one && mazes_among(locked, sides.locked) == mazes_among(now, sides.now))
                deal(sides);
        }
    }

    void guess(std::size_t sheet, std::size_t source) {
        guesses[sheet] = {rest_of(source), distance(locked[source], taken[source], now[sheet]).value()};
        give(sheet, source);
    }

    /// A cost, and then 1 if the two sheets are not equally far past their landmarks, which settles a tie.
    using Remoteness = std::pair<int, int>;

    /// Pairs free sheets with spare mazes, the least edited first.
    void pair_nearest(int dearest) {
        for (Remoteness bar{0, 0}; bar.first <= dearest;) bar = pair_within(bar);
    }

    /// Pairs the sheets that are no more remote than `bar`. Returns the bar for the next round.
    Remoteness pair_within(Remoteness bar) {
        Remoteness next{std::numeric_limits<int>::max(), 0};
        std::set<std::size_t> spare;
        for (std::size_t source = 0; source < locked.size(); ++source) {
            if (rest_of(source).count > 0) spare.insert(source);
        }
        for (std::size_t sheet = 0; sheet < now.size(); ++sheet) {
            if (!held[sheet].empty()) continue;
            for (const std::size_t source : spare) {
                const std::optional<int> cost = distance(locked[source], taken[source], now[sheet]);
                if (!cost) continue;
                const Remoteness found{*cost, locked[source].past_landmark != now[sheet].past_landmark};
                next = std::min(next, found);
                if (found > bar) continue;
                guess(sheet, source);
                if (rest_of(source).count == 0) spare.erase(source);
                break;
            }
        }
        return next;
    }

    /// A sheet may have been split to give one part other settings, or joined to a sheet that had others. If
    /// the parts add up, each maze stays in its place, and those that no longer fit get an error.
    void deal_again_where_split_or_joined() {
        for (std::size_t sheet = 0; sheet < now.size(); ++sheet) {
            if (!guesses[sheet]) continue;
            const std::size_t source = guesses[sheet]->source.sheet;
            if (taken[source] != held[sheet].front().count || locked[source].size == now[sheet].size)
                continue;
            Sides sides{{source}, {sheet}};
            if (locked[source].size > now[sheet].size) {
                sides.now = row_adding_up_to(locked[source].size, now, sheet,
                                             [&](std::size_t one) { return held[one].empty(); });
            } else {
                sides.locked = row_adding_up_to(now[sheet].size, locked, source,
                                                [&](std::size_t one) { return taken[one] == 0; });
            }
            if (sides.now.empty() || sides.locked.empty()) continue;
            held[sheet].clear();
            guesses[sheet].reset();
            taken[source] = 0;
            deal(sides);
        }
    }

    /// A sheet that has grown takes in those that followed it, if they are gone and had its settings.
    void let_grown_sheets_take_followers() {
        for (std::size_t sheet = 0; sheet < now.size(); ++sheet) {
            if (held[sheet].empty()) continue;
            const Likeness& own = now[sheet].likeness;
            for (std::size_t next = held[sheet].back().sheet + 1; next < locked.size() && taken[next] == 0;
                 ++next) {
                const Likeness& follower = locked[next].likeness;
                if (follower.has_settings_of(own) && follower.occasion() == own.occasion()) give(sheet, next);
                if (rest_of(next).count > 0) break;
            }
        }
    }
};

}  // namespace

Pairing pair_sheets(std::vector<Profile> locked, std::vector<Profile> now) {
    return Pairer(std::move(locked), std::move(now)).run();
}

}  // namespace mazepress
