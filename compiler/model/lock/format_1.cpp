#include <regex>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/model/lock/formats.hpp"
#include "compiler/model/lock/likeness.hpp"

namespace mazepress {
namespace {

/// A sheet as format 1 has it.
struct NamedSheet {
    SheetName name;
    std::string pupil;
    Traits settings;
    std::vector<Tag> rerolls;
    std::size_t count = 0;
    std::size_t first_number = 1;
    std::map<std::size_t, LockedMaze> mazes;  ///< By their turns, from 1. Released ones are missing.
};

Field typed_rerolls_field(std::vector<Tag>& place) {
    return {"reroll", [&place](const Value& value) {
                for (const Node* item : value.node.items) place.push_back(tag_of(item->text));
            }};
}

NamedSheet read_named_sheet(const Value& value) {
    NamedSheet sheet;
    const auto read_name = [&](const Value& name) {
        name.read_fields({verbatim_field("chapter", sheet.name.chapter),
                          verbatim_field("title", sheet.name.title), verbatim_field("week", sheet.name.week),
                          verbatim_field("group", sheet.name.group), verbatim_field("pupil", sheet.pupil)});
    };
    const auto read_settings = [&](const Value& asked) {
        std::vector<Field> fields = trait_fields(sheet.settings, sheet_trait_keys);
        std::ranges::move(trait_fields(sheet.settings, maze_trait_keys), std::back_inserter(fields));
        asked.read_fields(fields);
    };
    const auto read_mazes = [&](const Value& mazes) {
        for (const Value& line : mazes.items()) {
            LockedMaze maze;
            std::size_t turn = 1;
            std::vector<Field> fields = recipe_fields(maze);
            fields.push_back(count_field("n", turn));
            line.read_fields(fields);
            sheet.mazes.emplace(turn, std::move(maze));
        }
    };
    value.read_fields({{"name", read_name},
                       {"asked", read_settings},
                       typed_rerolls_field(sheet.rerolls),
                       count_field("count", sheet.count),
                       count_field("from", sheet.first_number),
                       {"mazes", read_mazes}});
    return sheet;
}

/// A seed may hold just a part of the pupil's name. That is all that stands between the sheet's seed and the
/// numbers that the search added.
std::string pupil_in(const std::string& seed, const NamedSheet& sheet) {
    if (seed.find('/' + sheet.pupil) != std::string::npos) return sheet.pupil;
    std::string base = trait_of(sheet.settings, "seed");
    if (base.empty())
        base =
            trait_of(sheet.settings, "pack_seed") + (sheet.name.week.empty() ? "" : "/w" + sheet.name.week);
    const std::string rest =
        seed.starts_with(base + '/') ? seed.substr(base.size() + 1) : seed.substr(seed.rfind('/') + 1);
    static const std::regex numbers(R"((-\d{1,6})?(\.\d{1,4}(~\d\d)?(=\d{1,4})?)?$)");
    return std::regex_replace(rest, numbers, "");
}

LockedSheet migrated(NamedSheet sheet) {
    if (trait_of(sheet.settings, "puzzle") == "puzzle") {
        std::set<std::string> kinds;
        for (const auto& [turn, maze] : sheet.mazes)
            kinds.insert(maze.traits.contains("puzzle") ? trait_of(maze.traits, "puzzle") : "maze");
        sheet.settings["puzzle"] = kinds_as_trait(kinds);
    }
    LockedSheet record = sheet_record(sheet.name, sheet.settings, sheet.pupil);
    record.rerolls = std::move(sheet.rerolls);
    for (std::size_t turn = 1; turn <= sheet.count; ++turn) {
        LockedMaze& maze = record.mazes.emplace_back(LockedMaze{.is_released = true});
        if (!sheet.mazes.contains(turn)) continue;
        maze = std::move(sheet.mazes.at(turn));
        maze.number = sheet.first_number + turn - 1;
        if (!sheet.pupil.empty()) maze.seed = seed_without_pupil(maze.seed, pupil_in(maze.seed, sheet));
        if (maze.font.given() && maze.traits.contains("outline"))
            maze.traits["outline"] = text_as_trait(trait_of(maze.traits, "outline"));
    }
    return record;
}

}  // namespace

Lock read_format_1(const Value& root) {
    Lock lock;
    const auto read_sheets = [&](const Value& sheets) {
        std::size_t mazes = 0;
        for (const Value& value : sheets.items()) {
            NamedSheet sheet = read_named_sheet(value);
            mazes += sheet.count;
            if (sheet.count == 0 || mazes > limits::mazes) value.refuse("a-sheet-within-the-limit"_msg);
            lock.sheets.push_back(migrated(std::move(sheet)));
        }
    };
    std::vector<Field> fields = common_fields(lock);
    fields.insert(fields.end(), {typed_rerolls_field(lock.rerolls), {"sheets", read_sheets}});
    root.read_fields(fields);
    return lock;
}

}  // namespace mazepress
