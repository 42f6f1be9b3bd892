#include "compiler/lock/matching.hpp"

#include <fmt/format.h>
#include <deque>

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
                                                     {.chapter = true, .title = true},
                                                     {.title = true},
                                                     {.settings = true}});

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
    std::set<const LockedSheet*> taken;
    for (const Likeness& likeness : likenesses) {
        std::map<std::optional<Signature>, std::deque<const LockedSheet*>> waiting;
        for (const LockedSheet& sheet : lock->sheets) {
            if (!taken.contains(&sheet)) waiting[signature_of(sheet, likeness)].push_back(&sheet);
        }
        waiting.erase(std::nullopt);
        std::erase_if(seekers, [&](const Seeker& seeker) {
            std::deque<const LockedSheet*>& alike = waiting[signature_of(seeker.looks, likeness)];
            if (alike.empty()) return false;
            taken.insert(matches_[seeker.sheet][seeker.pupil] = alike.front());
            alike.pop_front();
            return true;
        });
    }
}

const LockedSheet* SheetMatches::find(const Sheet& sheet, const Pupil* pupil) const {
    const auto own = matches_.find(&sheet);
    if (own == matches_.end()) return nullptr;
    const auto found = own->second.find(sheet.shares_mazes() ? nullptr : pupil);
    return found == own->second.end() ? nullptr : found->second;
}

const LockedSheet* SheetMatches::find(const Sheet& sheet) const {
    const auto own = matches_.find(&sheet);
    return own == matches_.end() ? nullptr : own->second.begin()->second;
}

}  // namespace mazepress
