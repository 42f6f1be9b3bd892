#include "compiler/pipeline/1_read/migration.hpp"

#include <fmt/format.h>

namespace mazepress {
namespace {

/// Version 1 has the backtracker for every activity but these, which have the designer. Any other that needs
/// the designer takes it whatever the sheet says.
Cycle<const Algorithm*> algorithms_of_version_1(const Programme& programme) {
    const Names designed{"checkpoints", "keys", "one-way", "which-way", "path", "reveal"};
    std::vector<Setting<const Algorithm*>> algorithms;
    for (const Setting<ActivityPtr>& activity : programme.in_turn)
        algorithms.push_back({place_among(designed, (*activity)->name()) ? &designer : &backtracker});
    return Cycle(std::move(algorithms));
}

/// A trail without choices had the grid of any other maze, where nothing sized it. Today's would get larger
/// cells. Under a theme its grid came from the theme, which no key can say.
void give_usual_grid(Sheet& sheet, Position at) {
    MazeSettings& maze = sheet.maze;
    if (*sheet.theme || maze.cell.given() || maze.age.given() || maze.difficulty.given()) return;
    const GridSize usual = sheet.page.usual_grid();
    if (!maze.columns.given()) maze.columns = {usual.columns, at};
    if (!maze.rows.given()) maze.rows = {usual.rows, at};
    if (!maze.rings.given()) maze.rings = {usual.rings, at};
}

bool is_set_as_a_book(const Pack& pack, const Sheet& sheet) {
    return pack.facing_pages || *pack.printer || *pack.booklet || sheet.page.gutter > 0 ||
           pack.running_heads || !pack.front_matter.empty();
}

/// A name that sheets share only if their pages have the same size and margins.
std::string section_by_page(const PageSetup& page) {
    const auto [top, right, bottom, left] = *page.margin;
    return fmt::format("\n{} {} {} {} {} {}", page.size().width, page.size().height, top, right, bottom,
                       left);
}

}  // namespace

const Source& defaults_of_version_1(Inputs& inputs) {
    return inputs.add_built_in(*find_built_in(Shelf::versions, "1"));
}

Migration::Migration(int version, const Source& old_defaults)
    : in_defaults_(old_defaults, 0, 0), age_sets_level_(version > 1), trails_had_choices_(version > 1) {
    if (version > 1) mixes_keys_ = true;
}

void Migration::read(const Value& retired) {
    Message successor = "unique-within-retired"_msg;
    if (retired.key == "age_sets_level") {
        age_sets_level_ = retired.flag();
        successor = "age-sets-level-retired"_msg;
    } else if (retired.key == "trail_choices") {
        trails_had_choices_ = retired.flag();
        successor = "trail-choices-retired"_msg;
    } else if (retired.key == "mix_keys") {
        mixes_keys_ = retired.flag();
        successor = "mix-keys-retired"_msg;
    }
    retired.diagnostics.add({.severity = Severity::note,
                             .at = retired.key_at,
                             .message = successor,
                             .key = std::string(retired.key)});
}

void Migration::apply(Sheet& sheet, Manifest& manifest) const {
    MazeSettings& maze = sheet.maze;
    // Two of version 1's defaults depend on the rest of the sheet.
    if (maze.edge.at.source == in_defaults_.source)
        maze.edge = {*sheet.theme ? Edging::smooth : Edging::cells};
    if (maze.algorithms[0].at.source == in_defaults_.source)
        maze.algorithms = algorithms_of_version_1(*maze.programme);

    if (!trails_had_choices_ && maze.programme->key == "trail") {
        give_usual_grid(sheet, in_defaults_);
        manifest.remade_lessons.insert(maze.programme->digest);
    }
    if (!age_sets_level_ && !maze.difficulty.given()) maze.difficulty.value.is_any = true;
    // A book's spine depends on its page count, so its keys stay on the pages that they had.
    if (!mixes_keys_.value_or(!is_set_as_a_book(manifest.pack, sheet)))
        sheet.answers_section += section_by_page(sheet.page);
}

}  // namespace mazepress
