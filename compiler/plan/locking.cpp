#include "compiler/plan/locking.hpp"

#include <fmt/format.h>

#include "compiler/lock/matching.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

constexpr double level_tolerance = 25;

std::string as_setting(std::string_view key, const std::string& value) {
    if (key == "pack_seed") key = "seed";
    return value.empty() ? fmt::format("no '{}'", key) : quote(fmt::format("{}: {}", key, value));
}

Setting<std::string> changed(const PlannedMaze& maze, const Pack& pack, std::string_view key,
                             const std::string& then, const std::string& now) {
    const MazeSettings& own = maze.sheet->maze;
    const std::map<std::string_view, Position> places{{"seed", own.seed.at},
                                                      {"pack_seed", pack.seed.at},
                                                      {"difficulty", own.difficulty.at},
                                                      {"grid", own.columns.at.or_else(own.rings.at)},
                                                      {"cell", own.cell.at},
                                                      {"age", own.age.at},
                                                      {"puzzle", own.kinds.at},
                                                      {"shape", own.shapes[maze.turn].at},
                                                      {"outline", own.outlines[maze.turn].at},
                                                      {"edge", own.edge.at},
                                                      {"algorithm", own.algorithms[maze.turn].at}};
    const auto place = places.find(key);
    return {fmt::format("the lock has {} and the manifest now has {}", as_setting(key, then),
                        as_setting(key, now)),
            place == places.end() ? maze.sheet->at : place->second.or_else(maze.sheet->at)};
}

/// A setting may change, so long as the maze still meets it.
bool still_meets(const PlannedMaze& maze, std::string_view key) {
    const MazeSettings& own = maze.sheet->maze;
    const GridSize size = maze.locked->size;
    if (key == "difficulty")
        return maze.target && std::abs(maze.target->aim - maze.locked->level) <= level_tolerance;
    return key == "grid" && (size.rings > 0 ? *own.rings == size.rings
                                            : *own.columns == size.columns && *own.rows == size.rows);
}

/// "maze 3 is" or "mazes 3-5 are".
std::string these_are(const std::vector<std::size_t>& numbers) {
    return fmt::format(fmt::runtime(numbers.size() == 1 ? "maze {} is" : "mazes {} are"), as_spans(numbers));
}

LockedMaze record_of(const CarvedMaze& carved) {
    const PlannedMaze& maze = carved.plan;
    LockedMaze locked{maze.turn,       maze.place + 1,       maze.seed,         maze.grid.size,
                      traits_of(maze), carved.level.value(), carved.fingerprint};
    if (maze.grid.shape->counts_rings) locked.size = {.rings = locked.size.rings};
    if (maze.story) locked.story = static_cast<int>(maze.story - (*maze.sheet->theme)->stories.data()) + 1;
    if ((maze.grid.outline && !maze.grid.outline->text.empty()) || maze.kind->describe().secret_is_text)
        locked.font = {**maze.letter_font, maze.letter_font->at ? maze.letter_font->at : maze.sheet->at};
    locked.cell = maze.cell;
    locked.has_roads = maze.art.style == PassageStyle::roads && !maze.sheet->look.passages.given();
    locked.has_prizes = maze.cast.prize != nullptr;
    return locked;
}

}  // namespace

Traits traits_of(const PlannedMaze& maze) {
    const Description& puzzle = maze.kind->describe();
    Traits traits{{"puzzle", std::string(puzzle.name.empty() ? puzzle.puzzle : puzzle.name)},
                  {"shape", std::string(maze.grid.shape->name)},
                  {"algorithm", std::string(maze.recipe.algorithm->name)},
                  {"entrance", std::string(name_of(maze.recipe.entrance))},
                  {"braid", share_as_trait(maze.recipe.braid)},
                  {"weave", share_as_trait(maze.recipe.weave)}};
    if (const auto& outline = maze.grid.outline) {
        traits["outline"] = outline->name + outline->text;
        traits["edge"] = maze.grid.is_smooth() ? "smooth" : "cells";
    }
    std::erase_if(traits, [](const auto& trait) {
        return trait.second.empty() || trait == Traits::value_type("puzzle", "maze");
    });
    return traits;
}

Setting<std::string> contradiction_of(const PlannedMaze& maze, const Pack& pack, const LockedSheet& sheet) {
    const Traits traits = traits_of(maze);
    for (const std::string_view key : maze_trait_keys) {
        const std::string then = trait_of(maze.locked->traits, key);
        if (then != trait_of(traits, key)) return changed(maze, pack, key, then, trait_of(traits, key));
    }
    const Traits asked = asked_of(pack, *maze.sheet, maze.is_shared ? nullptr : maze.pupil);
    for (const std::string_view key : {"seed", "pack_seed", "grid", "cell", "age", "difficulty"}) {
        const std::string then = trait_of(sheet.asked, key);
        if (then != trait_of(asked, key) && !still_meets(maze, key))
            return changed(maze, pack, key, then, trait_of(asked, key));
    }
    const GridSize size = maze.locked->size;
    if ((maze.grid.shape->counts_rings ? size.rings : size.columns) == 0)
        return {"the lock has no grid for it", maze.sheet->at};
    return {};
}

std::vector<std::size_t> report_contradictions(const std::vector<const PlannedMaze*>& mazes, const Pack& pack,
                                               Diagnostics& diagnostics) {
    std::map<std::tuple<const Source*, std::uint32_t, std::string>, std::vector<std::size_t>> by_cause;
    std::vector<std::size_t> all;
    for (const PlannedMaze* maze : mazes) {
        const Setting<std::string>& cause = maze->contradiction;
        if (cause->empty() || maze->copy_of) continue;
        by_cause[{cause.at.source, cause.at.offset, *cause}].push_back(all.emplace_back(maze->place + 1));
    }
    for (const auto& entry : by_cause) {
        const std::vector<std::size_t>& numbers = entry.second;
        const Setting<std::string>& cause = mazes[numbers.front() - 1]->contradiction;
        diagnostics.error(
            cause.at, fmt::format("{} locked, but {}", these_are(numbers), *cause),
            fmt::format("undo the edit, or free {} with 'mazepress lock {} --release {}'",
                        numbers.size() == 1 ? "it" : "them", pack.at.source->name(), as_spans(numbers)));
    }
    return all;
}

LockChanges changes_since(const Lock& lock, const Plan& plan) {
    LockChanges changes;
    std::set<const LockedMaze*> kept;
    for (const PlannedMaze& maze : plan.mazes) {
        if (maze.copy_of) continue;
        kept.insert(maze.locked);
        if (!maze.locked) changes.added.push_back(maze.place + 1);
        if (maze.locked && maze.locked->number != maze.place + 1)
            changes.moved.emplace_back(maze.locked->number, maze.place + 1);
    }
    for (const LockedSheet& sheet : lock.sheets) {
        for (const LockedMaze& maze : sheet.mazes) {
            if (!kept.contains(&maze)) changes.gone.push_back(maze.number);
        }
    }
    std::ranges::sort(changes.gone);
    return changes;
}

void note_changes(const LockChanges& changes, Diagnostics& diagnostics) {
    constexpr std::size_t most_moves_named = 8;
    if (!changes.added.empty())
        diagnostics.note({}, these_are(changes.added) + " new since the lock was written",
                         "'mazepress lock' locks new mazes too");
    if (!changes.gone.empty()) diagnostics.note({}, "the lock's " + these_are(changes.gone) + " gone");
    std::vector<std::size_t> from;
    std::vector<std::size_t> to;
    std::size_t named = 0;
    for (auto move = changes.moved.begin(); move != changes.moved.end(); ++move) {
        from.push_back(move->first);
        to.push_back(move->second);
        const bool is_last = move + 1 == changes.moved.end();
        if (!is_last &&
            (move[1] == std::pair(move->first + 1, move->second + 1) || ++named > most_moves_named))
            continue;
        diagnostics.note({}, named > most_moves_named
                                 ? counted(from.size(), "more maze") + " moved"
                                 : fmt::format("moved: the lock's {} now {}", these_are(from), as_spans(to)));
        from.clear();
        to.clear();
    }
}

Lock lock_of(const Manifest& manifest, const std::vector<CarvedMaze>& mazes,
             const std::optional<Lock>& earlier) {
    Lock lock{.rerolls = names_of_rerolls(manifest.pack.reroll)};
    std::set<std::uint64_t> replaced = earlier ? earlier->released : std::set<std::uint64_t>();
    if (earlier) lock.rejected = earlier->rejected;
    const std::vector<SheetName> names = names_of_sheets(manifest);
    for (const CarvedMaze& carved : mazes) {
        const PlannedMaze& maze = carved.plan;
        if (maze.copy_of) continue;
        if (maze.turn == 0) {
            const Pupil* pupil = maze.is_shared ? nullptr : maze.pupil;
            lock.sheets.push_back({names[static_cast<std::size_t>(maze.sheet - manifest.sheets.data())],
                                   asked_of(manifest.pack, *maze.sheet, pupil), maze.sheet->mazes_each(),
                                   names_of_rerolls(maze.sheet->maze.reroll)});
            if (pupil) lock.sheets.back().name.pupil = pupil->key;
        }
        lock.sheets.back().mazes.push_back(record_of(carved));
        lock.rejected.insert(carved.rejected.begin(), carved.rejected.end());
        replaced.erase(carved.fingerprint);
    }
    lock.rejected.merge(replaced);
    return lock;
}

Lock with_released(const Lock& lock, const Plan& plan, const std::vector<Span>& places) {
    Lock rest = lock;
    std::set<std::size_t> freed;
    for (const Span& span : places) {
        if (span.first < 1 || span.last > std::ssize(plan.mazes)) {
            throw Problem(
                {}, fmt::format("there is no maze {} to release: this pack has {}",
                                span.first < 1 ? span.first : span.last, counted(plan.mazes.size(), "maze")));
        }
        for (auto place = static_cast<std::size_t>(span.first); std::cmp_less_equal(place, span.last);
             ++place) {
            const PlannedMaze& maze = plan.mazes[plan.mazes[place - 1].copy_of.value_or(place - 1)];
            if (!maze.locked) continue;
            freed.insert(maze.locked->number);
            (maze.rerolls > 0 ? rest.rejected : rest.released).insert(maze.locked->fingerprint);
        }
    }
    for (LockedSheet& sheet : rest.sheets)
        std::erase_if(sheet.mazes, [&](const LockedMaze& maze) { return freed.contains(maze.number); });
    return rest;
}

}  // namespace mazepress
