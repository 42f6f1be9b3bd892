#include "compiler/model/plan/lock_messages.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

constexpr double level_tolerance = 25;

std::string as_setting(std::string_view key, const std::string& value) {
    if (key == "pack_seed") key = "seed";
    if (key == "outline" && is_text_trait(value)) return "an outline of text";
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
                                                      {"puzzle", own.programme.at},
                                                      {"shape", own.shapes[maze.turn].at},
                                                      {"outline", own.outlines[maze.turn].at},
                                                      {"edge", own.edge.at},
                                                      {"algorithm", own.algorithms[maze.turn].at}};
    const auto place = places.find(key);
    return {is_text_trait(then) && is_text_trait(now)
                ? "the text of the outline has changed"
                : fmt::format("the lock has {} and the manifest now has {}", as_setting(key, then),
                              as_setting(key, now)),
            place == places.end() ? maze.sheet->at : place->second.or_else(maze.sheet->at)};
}

Setting<std::string> made_for_another(const PlannedMaze& maze, const LockedSheet& sheet) {
    if (sheet.pupil != 0 && maze.owner()) return {"for a pupil with another name or ID", maze.pupil->at};
    return {sheet.pupil == 0 ? "not as a pupil's own" : "as a pupil's own",
            maze.sheet->roster.at.or_else(maze.sheet->at)};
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

/// For a command in a hint.
std::string manifest_as_typed(const Pack& pack) {
    const std::string& name = pack.at.source->name();
    return name.find(' ') == std::string::npos ? name : '"' + name + '"';
}

/// "3-5 or 6-8".
std::string one_or_another(const std::vector<std::vector<std::size_t>>& readings) {
    std::vector<std::string> spans;
    std::ranges::transform(readings, std::back_inserter(spans), as_spans);
    return fmt::format("{}", fmt::join(spans, " or "));
}

std::vector<std::vector<std::size_t>> places_in_doubt(const Ambiguity& ambiguity, const Plan& plan) {
    std::vector<std::vector<std::size_t>> readings;
    for (const auto& sheets : ambiguity.sheets) {
        const std::set wanted(sheets.begin(), sheets.end());
        std::vector<std::size_t>& places = readings.emplace_back();
        for (const PlannedMaze& maze : plan.mazes) {
            if (!maze.copy_of && wanted.contains({maze.sheet, maze.owner()}))
                places.push_back(maze.place + 1);
        }
    }
    return readings;
}

void note_moves(const LockChanges& changes, Diagnostics& diagnostics) {
    constexpr std::size_t most_moves_named = 8;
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

void note_what_format_1_lacks(const Lock& lock, const std::vector<CarvedMaze>& mazes,
                              Diagnostics& diagnostics) {
    std::vector<std::size_t> unchecked;
    for (const CarvedMaze& maze : mazes) {
        const LockedMaze* locked = maze.plan.locked;
        if (locked && locked->lesson == 0 && !maze.plan.copy_of && lesson_of(maze) != 0)
            unchecked.push_back(maze.plan.place + 1);
    }
    if (!unchecked.empty()) {
        diagnostics.note(
            {},
            these_are(unchecked) +
                " locked without a record of the lesson, so the questions or words may have changed",
            "compare them with the proof; 'mazepress lock' then records them");
    }
    if (lock.is_of_format_1 &&
        std::ranges::any_of(mazes, [](const CarvedMaze& maze) { return maze.plan.pupil; })) {
        diagnostics.note({}, "this lock was written by an older mazepress, and names pupils or groups",
                         "'mazepress lock' writes it again without them");
    }
}

}  // namespace

Setting<std::string> contradiction_of(const PlannedMaze& maze, const Pack& pack, const LockedSheet& sheet) {
    if (sheet.pupil != tag_of(maze.owner() ? maze.owner()->key : "")) return made_for_another(maze, sheet);
    const Traits traits = traits_of(maze);
    for (const std::string_view key : maze_trait_keys) {
        const std::string then = trait_of(maze.locked->traits, key);
        if (then != trait_of(traits, key)) return changed(maze, pack, key, then, trait_of(traits, key));
    }
    const Traits asked = settings_of(pack, *maze.sheet, maze.owner());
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
                        numbers.size() == 1 ? "it" : "them", manifest_as_typed(pack), as_spans(numbers)));
    }
    return all;
}

void report_ambiguities(const Plan& plan, const Pack& pack, Diagnostics& diagnostics) {
    for (const Ambiguity& ambiguity : plan.ambiguities) {
        const std::vector<std::size_t>& gone = ambiguity.likely_gone;
        const std::string readings = fmt::format(
            "this edit can be read in more than one way: the lock's mazes {} could now be mazes {}",
            one_or_another(ambiguity.locked), one_or_another(places_in_doubt(ambiguity, plan)));
        diagnostics.error(
            ambiguity.sheets.front().front().first->at, readings,
            gone.empty()
                ? "undo the edit, and make its changes one at a time, locking again after each"
                : fmt::format("say which are gone: if the lock's {}, run 'mazepress lock {} --forget {}'",
                              these_are(gone), manifest_as_typed(pack), as_spans(gone)));
    }
}

void note_changes(const Lock& lock, const Plan& plan, const std::vector<CarvedMaze>& mazes,
                  Diagnostics& diagnostics) {
    const LockChanges changes = changes_since(lock, plan);
    if (!changes.added.empty())
        diagnostics.note({}, these_are(changes.added) + " new since the lock was written",
                         "'mazepress lock' locks new mazes too");
    if (!changes.gone.empty()) diagnostics.note({}, "the lock's " + these_are(changes.gone) + " gone");
    note_moves(changes, diagnostics);
    note_what_format_1_lacks(lock, mazes, diagnostics);
}

}  // namespace mazepress
