#include "compiler/pipeline/1_read/applicability.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/numbers.hpp"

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
    std::string hint = "add 'shape: circle', or size it with 'grid', 'columns' or 'rows'";
    if (shape.counts_rings) hint = "size a circle with 'rings', or with 'grid: easy', 'medium' or 'hard'";
    if (key.role == KeyRole::weave) hint = "only a rectangle can be woven";
    diagnostics.error(assignment.key_at,
                      fmt::format("'{}{}' does not apply to this sheet, whose shape is {}", key.name,
                                  key.role == KeyRole::grid ? ": " + assignment.value->text : "", shape.name),
                      hint);
}

/// Why a kind of puzzle cannot have what the key has set. Empty if it can.
std::string_view objection(KeyRole role, const MazeSettings& maze, const Leeway& leeway) {
    const auto unless = [](bool is_fine, std::string_view reason) { return is_fine ? "" : reason; };
    switch (role) {
        case KeyRole::shape:
            return unless(
                std::ranges::all_of(maze.shapes, [](const auto& one) { return *one == &rectangle; }),
                leeway.no_other_grid);
        case KeyRole::outline:
            return unless(std::ranges::none_of(maze.outlines, [](const auto& one) { return one->is_some(); }),
                          leeway.no_other_grid);
        case KeyRole::algorithm:
            return unless(
                std::ranges::all_of(maze.algorithms, [](const auto& one) { return *one == &designer; }),
                leeway.no_other_algorithm);
        case KeyRole::entrance:
            return unless(!maze.entrance || runs_straight_across(*maze.entrance), leeway.no_other_entrance);
        case KeyRole::braid: return unless(!maze.braid, leeway.no_braid);
        case KeyRole::weave: return unless(!maze.weave, leeway.no_weave);
        default: return "";
    }
}

bool suits_a_kind(const Assignment& assignment, const MazeSettings& maze, Diagnostics& diagnostics) {
    const auto objection_of = [&](const Setting<Kind>& kind) {
        return objection(assignment.key->role, maze, (*kind)->leeway());
    };
    const Cycle<Kind>& kinds = maze.kinds->in_turn;
    if (std::ranges::any_of(kinds, &std::string_view::empty, objection_of)) return true;
    const Description& puzzle = (*kinds[0])->describe();
    diagnostics.error(assignment.key_at,
                      fmt::format("this '{}' does not apply to a {} puzzle, as {}", assignment.key->name,
                                  puzzle.name.empty() ? puzzle.puzzle : puzzle.name, objection_of(kinds[0])),
                      fmt::format("remove '{}' from this sheet", assignment.key->name));
    return false;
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
        } else {
            sheet.sound &= suits_a_kind(assignment, sheet.maze, diagnostics);
        }
    }
}

}  // namespace mazepress
