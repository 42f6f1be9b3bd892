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
    return cycle.given() ? text : "";
}

/// What two sheets must share to be taken for the same one, besides their week, group and pupil.
struct Likeness {
    bool chapter = false;
    bool title = false;
    bool settings = false;
    bool own_seed = false;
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
                                                     {.title = true}});

using Signature = std::pair<std::array<std::string, 6>, Traits>;

/// None if it lacks the seed or the title that this likeness goes by.
std::optional<Signature> signature_of(const LockedSheet& sheet, const Likeness& by) {
    const SheetName& name = sheet.name;
    const std::string seed = by.own_seed ? trait_of(sheet.asked, "seed") : "";
    if ((by.own_seed && seed.empty()) || (by.title && !by.chapter && name.title.empty())) return std::nullopt;
    return Signature{
        {name.week, name.group, name.pupil, by.chapter ? name.chapter : "", by.title ? name.title : "", seed},
        by.settings ? sheet.asked : Traits{}};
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
            seekers.push_back({&sheet, pupil, {names[index], asked_of(manifest.pack, sheet, pupil)}});
            if (pupil) seekers.back().looks.name.pupil = pupil->key;
        }
    }
    return seekers;
}

void append_mazes(SheetMatch& match, const LockedSheet& sheet) {
    const std::size_t first = match.mazes.size();
    for (const LockedMaze& maze : sheet.mazes) {
        match.mazes.resize(std::max(match.mazes.size(), first + maze.turn + 1));
        match.mazes[first + maze.turn] = &maze;
    }
}

/// Returns the lock's sheets that were taken.
std::set<const LockedSheet*> match_by_likeness(std::vector<Seeker>& seekers, const Lock& lock) {
    std::set<const LockedSheet*> taken;
    for (const Likeness& likeness : likenesses) {
        std::map<std::optional<Signature>, std::deque<const LockedSheet*>> waiting;
        for (const LockedSheet& sheet : lock.sheets) {
            if (!taken.contains(&sheet)) waiting[signature_of(sheet, likeness)].push_back(&sheet);
        }
        waiting.erase(std::nullopt);
        for (Seeker& seeker : seekers) {
            if (seeker.match) continue;
            std::deque<const LockedSheet*>& alike = waiting[signature_of(seeker.looks, likeness)];
            if (alike.empty()) continue;
            append_mazes(seeker.match.emplace(SheetMatch{alike.front(), {}}), *alike.front());
            taken.insert(alike.front());
            alike.pop_front();
        }
    }
    return taken;
}

/// A sheet that has grown takes in those that followed it, if they are gone and had its settings.
void match_joined(const Seeker& seeker, SheetMatch& match, const Lock& lock,
                  std::set<const LockedSheet*>& taken) {
    for (const LockedSheet* next = match.sheet + 1; next != lock.sheets.data() + lock.sheets.size(); ++next) {
        if (next->name.pupil != match.sheet->name.pupil) continue;
        if (match.mazes.size() >= seeker.sheet->mazes_each() || next->asked != match.sheet->asked ||
            !taken.insert(next).second)
            return;
        append_mazes(match, *next);
    }
}

/// A new sheet takes the mazes that the one before it has shed, if it has that one's settings.
void match_split(Seeker& seeker, const Seeker& before) {
    const auto kept = static_cast<std::ptrdiff_t>(before.sheet->mazes_each());
    if (!before.match || std::ssize(before.match->mazes) <= kept ||
        seeker.looks.asked != before.match->sheet->asked)
        return;
    seeker.match = {before.match->sheet, {before.match->mazes.begin() + kept, before.match->mazes.end()}};
}

}  // namespace

Traits asked_of(const Pack& pack, const Sheet& sheet, const Pupil* pupil) {
    const MazeSettings& maze = sheet.maze;
    const auto count = [](const Setting<int>& one) { return one.given() ? std::to_string(*one) : ""; };
    const Setting<Ramp>& ramp = pupil && pupil->difficulty.given() ? pupil->difficulty : maze.difficulty;
    Traits asked{{maze.seed.given() ? "seed" : "pack_seed", maze.seed.given() ? *maze.seed : *pack.seed},
                 {"age", count(pupil && pupil->age.given() ? pupil->age : maze.age)},
                 {"cell", maze.cell.given() ? decimal(*maze.cell, 3) : ""},
                 {"theme", *sheet.theme ? (*sheet.theme)->name : ""},
                 {"puzzle", std::string(maze.kinds->key)},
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
    std::set<const LockedSheet*> taken = match_by_likeness(seekers, *lock);
    std::map<std::string_view, const Seeker*> latest;  // For each pupil.
    for (Seeker& seeker : seekers) {
        const Seeker* before = std::exchange(latest[seeker.looks.name.pupil], &seeker);
        if (seeker.match) match_joined(seeker, *seeker.match, *lock, taken);
        if (!seeker.match && before) match_split(seeker, *before);
        if (seeker.match) matches_[seeker.sheet].emplace(seeker.pupil, *seeker.match);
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
