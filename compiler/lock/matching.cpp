#include "compiler/lock/matching.hpp"

#include <fmt/format.h>

#include <deque>
#include <utility>

#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

template <class Value, class Name>
std::string in_turn(const Cycle<Value>& cycle, Name name) {
    std::string text;
    for (const Setting<Value>& one : cycle) text.append(text.empty() ? "" : " ").append(name(*one));
    return cycle[0].at.or_else({}) ? text : "";
}

/// What two sheets must share to be taken for the same one, besides their pupil.
struct Likeness {
    bool chapter = false;
    bool title = false;
    bool settings = false;
    bool own_seed = false;
    bool week_and_group = true;
};

/// The surest first.
constexpr auto likenesses = std::to_array<Likeness>({{.chapter = true, .title = true, .settings = true},
                                                     {.chapter = true, .title = true, .own_seed = true},
                                                     {.settings = true, .own_seed = true},
                                                     {.chapter = true, .settings = true},
                                                     {.title = true, .settings = true},
                                                     {.own_seed = true},
                                                     {.settings = true},
                                                     {.chapter = true, .title = true},
                                                     {.title = true},
                                                     {.own_seed = true, .week_and_group = false}});
constexpr std::size_t sure_likenesses = 5;

enum class Counts { equal, any };

using Signature = std::tuple<std::array<std::string, 6>, Traits, std::size_t>;

/// None if it lacks the seed or the title that this likeness goes by.
std::optional<Signature> signature_of(const LockedSheet& sheet, const Likeness& by, Counts counts) {
    const SheetName& name = sheet.name;
    const std::string seed = by.own_seed ? trait_of(sheet.asked, "seed") : "";
    if ((by.own_seed && seed.empty()) || (by.title && !by.chapter && name.title.empty())) return std::nullopt;
    return Signature{{by.week_and_group ? name.week : "", by.week_and_group ? name.group : "", name.pupil,
                      by.chapter ? name.chapter : "", by.title ? name.title : "", seed},
                     by.settings ? sheet.asked : Traits{},
                     counts == Counts::equal ? sheet.count : 0};
}

struct Seeker {
    const Sheet* sheet;
    const Pupil* pupil;
    LockedSheet looks;
    std::optional<SheetMatch> match{};
};

std::vector<Seeker> seekers_of(const Manifest& manifest) {
    const std::vector<SheetName> names = names_of_sheets(manifest);
    std::vector<Seeker> seekers;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Sheet& sheet = manifest.sheets[index];
        for (const Pupil* pupil :
             *sheet.roster && !sheet.shares_mazes() ? sheet.takers() : std::vector<const Pupil*>{nullptr}) {
            seekers.push_back(
                {&sheet, pupil, {names[index], asked_of(manifest.pack, sheet, pupil), sheet.mazes_each()}});
            if (pupil) seekers.back().looks.name.pupil = pupil->key;
        }
    }
    return seekers;
}

void append_mazes(SheetMatch& match, const LockedSheet& sheet) {
    const std::size_t first = match.mazes.size();
    match.mazes.resize(first + sheet.count);
    for (const LockedMaze& maze : sheet.mazes) {
        if (maze.turn < sheet.count) match.mazes[first + maze.turn] = &maze;
    }
}

/// What is left of a match once a sheet has had its `count` of mazes.
SheetMatch rest_of(const SheetMatch& match, std::size_t count) {
    return {match.sheet,
            {match.mazes.begin() + static_cast<std::ptrdiff_t>(std::min(count, match.mazes.size())),
             match.mazes.end()}};
}

/// Pairs the sheets of one pupil, or those that are no pupil's.
class Matchmaker {
public:
    std::vector<Seeker*> seekers;
    std::vector<const LockedSheet*> locked;

    void run() {
        for (const Likeness& likeness : std::span(likenesses).first(sure_likenesses))
            pair_by(likeness, Counts::equal);
        deal_out_stretches();
        for (const Likeness& likeness : likenesses) {
            pair_by(likeness, Counts::equal);
            pair_by(likeness, Counts::any);
        }
        for (std::size_t index = 0; index < seekers.size(); ++index) {
            Seeker& seeker = *seekers[index];
            if (seeker.match) take_in_followers(*seeker.match, seeker.looks.count);
            if (!seeker.match && index > 0) take_what_is_shed(seeker, *seekers[index - 1]);
        }
    }

private:
    void pair_by(const Likeness& likeness, Counts counts) {
        std::map<std::optional<Signature>, std::deque<const LockedSheet*>> waiting;
        for (const LockedSheet* sheet : locked) {
            if (!taken_.contains(sheet)) waiting[signature_of(*sheet, likeness, counts)].push_back(sheet);
        }
        waiting.erase(std::nullopt);
        for (Seeker* seeker : seekers) {
            if (seeker->match) continue;
            std::deque<const LockedSheet*>& alike = waiting[signature_of(seeker->looks, likeness, counts)];
            if (alike.empty()) continue;
            append_mazes(seeker->match.emplace(SheetMatch{alike.front(), {}}), *alike.front());
            taken_.insert(alike.front());
            alike.pop_front();
        }
    }

    /// Where sheets of the same settings have been split or joined and hold as many mazes as before, the
    /// mazes keep their order.
    void deal_out_stretches() {
        constexpr Likeness by_settings{.settings = true};
        std::map<std::optional<Signature>, std::pair<std::vector<Seeker*>, std::vector<const LockedSheet*>>>
            stretches;
        for (Seeker* seeker : seekers) {
            if (!seeker->match)
                stretches[signature_of(seeker->looks, by_settings, Counts::any)].first.push_back(seeker);
        }
        for (const LockedSheet* sheet : locked) {
            if (!taken_.contains(sheet))
                stretches[signature_of(*sheet, by_settings, Counts::any)].second.push_back(sheet);
        }
        for (const auto& stretch : stretches) {
            const auto& [now, before] = stretch.second;
            std::size_t wanted = 0;
            for (const Seeker* seeker : now) wanted += seeker->looks.count;
            SheetMatch all{before.empty() ? nullptr : before.front(), {}};
            for (const LockedSheet* sheet : before) append_mazes(all, *sheet);
            if (wanted != all.mazes.size()) continue;
            taken_.insert(before.begin(), before.end());
            auto next = all.mazes.begin();
            for (Seeker* seeker : now) {
                const auto first =
                    std::exchange(next, next + static_cast<std::ptrdiff_t>(seeker->looks.count));
                seeker->match = {before.front(), {first, next}};
            }
        }
    }

    /// A sheet that has grown takes in those that followed it, if they are gone and had its settings.
    void take_in_followers(SheetMatch& match, std::size_t count) {
        if (match.mazes.size() >= count) return;
        for (auto next = std::ranges::find(locked, match.sheet) + 1;
             next != locked.end() && match.mazes.size() < count; ++next) {
            if ((*next)->asked != match.sheet->asked || !taken_.insert(*next).second) return;
            append_mazes(match, **next);
        }
    }

    /// A new sheet takes the mazes that the one before it has shed, if it has that one's settings.
    static void take_what_is_shed(Seeker& seeker, const Seeker& before) {
        if (before.match && before.match->mazes.size() > before.looks.count &&
            seeker.looks.asked == before.match->sheet->asked)
            seeker.match = rest_of(*before.match, before.looks.count);
    }

    std::set<const LockedSheet*> taken_;
};

}  // namespace

std::string share_as_trait(Share share) {
    return share ? decimal(share.as_percent()) + "%" : "";
}

Traits asked_of(const Pack& pack, const Sheet& sheet, const Pupil* pupil) {
    const MazeSettings& maze = sheet.maze;
    const auto count = [](const Setting<int>& one) { return one.given() ? std::to_string(*one) : ""; };
    const Setting<Ramp>& ramp = pupil && pupil->difficulty.given() ? pupil->difficulty : maze.difficulty;
    Traits asked{{maze.seed.given() ? "seed" : "pack_seed", maze.seed.given() ? *maze.seed : *pack.seed},
                 {"age", count(pupil && pupil->age.given() ? pupil->age : maze.age)},
                 {"cell", maze.cell.given() ? decimal(*maze.cell, 3) : ""},
                 {"theme", *sheet.theme ? (*sheet.theme)->name : ""},
                 {"puzzle", std::string(maze.kinds->key)},
                 {"edge", maze.edge.at.or_else({})
                              ? std::array{"cells", "smooth"}.at(static_cast<std::size_t>(*maze.edge))
                              : ""},
                 {"algorithm", in_turn(maze.algorithms, [](const Algorithm* one) { return one->name; })},
                 {"entrance", maze.entrance ? std::string(name_of(*maze.entrance)) : ""},
                 {"braid", share_as_trait(maze.braid)},
                 {"weave", share_as_trait(maze.weave)},
                 {"shape", in_turn(maze.shapes, [](const Shape* shape) { return shape->name; })},
                 {"outline", in_turn(maze.outlines, [](const Outline& one) { return one.name + one.text; })}};
    if (ramp.given()) {
        asked["difficulty"] =
            decimal(ramp->from / 100.0) + (ramp->to == ramp->from ? "" : " to " + decimal(ramp->to / 100.0));
    }
    if (maze.columns.given() || maze.rows.given())
        asked["grid"] = count(maze.columns) + "x" + count(maze.rows);
    if (maze.rings.given())
        asked["grid"] = trimmed(fmt::format("{} {} rings", trait_of(asked, "grid"), *maze.rings));
    std::erase_if(asked, [](const auto& trait) { return trait.second.empty(); });
    return asked;
}

std::vector<SheetName> names_of_sheets(const Manifest& manifest) {
    std::vector<SheetName> names;
    std::string chapter;
    for (const Sheet& sheet : manifest.sheets) {
        if (!sheet.chapter->empty()) chapter = *sheet.chapter;
        names.push_back({chapter, *sheet.title, week_key(*sheet.week), in_a_line(groups_in(*sheet.group))});
    }
    return names;
}

std::vector<std::string> names_of_rerolls(const std::vector<Setting<Reroll>>& rerolls) {
    std::vector<std::string> names;
    names.reserve(rerolls.size());
    for (const Setting<Reroll>& one : rerolls)
        names.emplace_back(trimmed(one->pupil + " " + (one->maze ? std::to_string(*one->maze) : "")));
    return names;
}

std::vector<Setting<Reroll>> unspent(std::vector<Setting<Reroll>> rerolls,
                                     const std::vector<std::string>& spent) {
    std::multiset<std::string> left(spent.begin(), spent.end());
    std::erase_if(rerolls, [&](const Setting<Reroll>& one) {
        return !left.extract(names_of_rerolls({one}).front()).empty();
    });
    return rerolls;
}

SheetMatches::SheetMatches(const Manifest& manifest, const Lock* lock) {
    if (!lock) return;
    std::vector<Seeker> seekers = seekers_of(manifest);
    std::map<std::string_view, Matchmaker> by_pupil;
    for (Seeker& seeker : seekers) by_pupil[seeker.looks.name.pupil].seekers.push_back(&seeker);
    for (const LockedSheet& sheet : lock->sheets) by_pupil[sheet.name.pupil].locked.push_back(&sheet);
    for (auto& own : by_pupil) own.second.run();
    for (Seeker& seeker : seekers) {
        if (seeker.match) matches_[seeker.sheet].emplace(seeker.pupil, std::move(*seeker.match));
    }
}

const SheetMatch* SheetMatches::find(const Sheet& sheet, const Pupil* pupil) const {
    const auto own = matches_.find(&sheet);
    if (own == matches_.end()) return nullptr;
    const auto found = own->second.find(sheet.shares_mazes() ? nullptr : pupil);
    return found == own->second.end() ? nullptr : &found->second;
}

const LockedSheet* SheetMatches::find(const Sheet& sheet) const {
    const auto own = matches_.find(&sheet);
    return own == matches_.end() ? nullptr : own->second.begin()->second.sheet;
}

}  // namespace mazepress
