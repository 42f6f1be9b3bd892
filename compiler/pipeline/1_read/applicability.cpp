#include <functional>

#include "compiler/foundation/words/numbers.hpp"
#include "compiler/pipeline/1_read/layer.hpp"
#include "core/network/network.hpp"

namespace mazepress {
namespace {

/// Whether a key means anything to a shape.
bool applies(const Assignment& assignment, const Shape& shape) {
    switch (assignment.key->role) {
        case KeyRole::weave: return shape.weaves || canonical(assignment.value->text) == "none";
        case KeyRole::rings: return shape.counts_rings;
        case KeyRole::columns:
        case KeyRole::rows: return !shape.counts_rings;
        case KeyRole::grid: return !shape.counts_rings || !split_dimensions(assignment.value->text);
        default: return true;
    }
}

void report_inapplicable(const Assignment& assignment, const Shape& shape, Diagnostics& diagnostics) {
    const Key& key = *assignment.key;
    const std::string grid = key.role == KeyRole::grid ? assignment.value->text : "";
    diagnostics.error(assignment.key_at,
                      "key-for-another-shape"_msg(key.name, grid, shape.name, key.role == KeyRole::weave,
                                                  shape.counts_rings));
}

/// The Dial that this key sets to a value which some activity may refuse. None if it sets no such value.
std::optional<Dial> dial_turned_by(KeyRole role, const MazeSettings& maze) {
    const auto when = [](bool is_turned, Dial dial) {
        return is_turned ? std::optional(dial) : std::nullopt;
    };
    const auto any_of = [](const auto& cycle, auto is_it) {
        return std::ranges::any_of(cycle, [&](const auto& one) { return std::invoke(is_it, *one); });
    };
    switch (role) {
        case KeyRole::shape:
            return when(any_of(maze.shapes, [](const Shape* one) { return one != &rectangle; }), Dial::grid);
        case KeyRole::outline: return when(any_of(maze.outlines, &Outline::is_some), Dial::grid);
        case KeyRole::artwork: return when(any_of(maze.flow.subjects, &Subject::operator bool), Dial::flow);
        case KeyRole::texture: return when(any_of(maze.flow.textures, &Texturing::operator bool), Dial::flow);
        case KeyRole::algorithm:
            return when(any_of(maze.algorithms, [](const Algorithm* one) { return one != &designer; }),
                        Dial::algorithm);
        case KeyRole::entrance:
            return when(maze.entrance && !runs_straight_across(*maze.entrance), Dial::entrance);
        case KeyRole::braid: return when(static_cast<bool>(maze.braid), Dial::braid);
        case KeyRole::weave: return when(static_cast<bool>(maze.weave), Dial::weave);
        case KeyRole::cell: return Dial::size;
        case KeyRole::grid:
        case KeyRole::columns:
        case KeyRole::rows: return when(!suits_a_network(*maze.columns, *maze.rows), Dial::size);
        default: return std::nullopt;
    }
}

bool suits_an_activity(const Assignment& assignment, const MazeSettings& maze, Diagnostics& diagnostics) {
    const std::optional<Dial> dial = dial_turned_by(assignment.key->role, maze);
    const Cycle<ActivityPtr>& activities = maze.programme->in_turn;
    if (!dial || std::ranges::any_of(activities, [&](const auto& one) { return (*one)->takes(*dial); }))
        return true;
    const Activity& first = **activities[0];
    diagnostics.error(assignment.key_at, "key-for-another-puzzle"_msg(assignment.key->name, first.name(),
                                                                      first.objection_to(*dial)));
    return false;
}

/// Notes a key that every maze of the sheet will pass over, as it flows or has no artwork.
void note_if_idle(const Assignment& assignment, const Sheet& sheet, Diagnostics& diagnostics) {
    const MazeSettings& maze = sheet.maze;
    const auto is_some = [](const auto& one) { return static_cast<bool>(*one); };
    const std::string_view key = assignment.key->name;
    const auto anywhere = [&](auto has_it) {
        return has_it(maze.flow) ||
               (*sheet.theme && std::ranges::any_of((*sheet.theme)->stories, has_it, &Story::flow));
    };
    const bool may_have_artwork =
        anywhere([&](const FlowSettings& flow) { return std::ranges::any_of(flow.subjects, is_some); });
    const bool may_have_texture =
        anywhere([&](const FlowSettings& flow) { return std::ranges::any_of(flow.textures, is_some); });
    if (!may_have_artwork && (key == "background" || (key == "variant" && !may_have_texture)))
        diagnostics.note(assignment.key_at, "key-idle-without-a-flow"_msg(key, key == "variant"));

    const bool has_artwork = std::ranges::all_of(maze.flow.subjects, is_some);
    if (!has_artwork && !std::ranges::all_of(maze.flow.textures, is_some)) return;
    const auto is_a_frame = [](const auto& one) { return *one == &rectangle || (*one)->counts_rings; };
    const auto is_an_outline = [](const auto& one) { return one->is_some(); };
    if ((key == "shape" && !std::ranges::all_of(maze.shapes, is_a_frame)) || (key == "weave" && maze.weave) ||
        (key == "edge" && *maze.edge == Edging::cells) ||
        (key == "style" && *sheet.look.passages == PassageStyle::roads) ||
        (key == "outline" && has_artwork && std::ranges::any_of(maze.outlines, is_an_outline)))
        diagnostics.note(assignment.key_at, "key-idle-in-a-flow"_msg(key, has_artwork));
}

}  // namespace

void check_keys_apply(const Layer& layer, Sheet& sheet, Diagnostics& diagnostics) {
    if (find_in(layer, KeyRole::shape) && !sheet.sound) return;
    for (const Assignment& assignment : layer) {
        if (assignment.distance > 0) continue;
        if (std::ranges::none_of(sheet.maze.shapes,
                                 [&](const auto& one) { return applies(assignment, **one); })) {
            sheet.sound = false;
            report_inapplicable(assignment, **sheet.maze.shapes[0], diagnostics);
        } else if (assignment.key->role == KeyRole::entrance && sheet.scene->is_on &&
                   sheet.maze.entrance.value_or(Entrance::corners) != Entrance::corners) {
            diagnostics.note(assignment.key_at, "entrance-in-a-scene"_msg);
        } else {
            sheet.sound &= suits_an_activity(assignment, sheet.maze, diagnostics);
            note_if_idle(assignment, sheet, diagnostics);
        }
    }
}

}  // namespace mazepress
