#pragma once

#include "compiler/plan/plan.hpp"
#include "compiler/words/spans.hpp"

namespace mazepress {

/// What a lock records of its grid and its recipe.
Traits traits_of(const PlannedMaze& maze);

/// Why the maze, as its sheet now asks for it, cannot be the locked one. Empty if it can.
Setting<std::string> contradiction_of(const PlannedMaze& maze, const Pack& pack, const LockedSheet& sheet);

/// Reports an error for each cause among the mazes. Returns their places in the pack, from 1.
std::vector<std::size_t> report_contradictions(const std::vector<const PlannedMaze*>& mazes, const Pack& pack,
                                               Diagnostics& diagnostics);

/// By places in the pack, from 1.
struct LockChanges {
    std::vector<std::size_t> added;
    std::vector<std::size_t> gone;                           ///< As the lock has them.
    std::vector<std::pair<std::size_t, std::size_t>> moved;  ///< From and to.
};

LockChanges changes_since(const Lock& lock, const Plan& plan);
void note_changes(const LockChanges& changes, Diagnostics& diagnostics);

/// Every maze must have its level. What the `earlier` lock rejected stays rejected.
Lock lock_of(const Manifest& manifest, const std::vector<CarvedMaze>& mazes,
             const std::optional<Lock>& earlier);

/// Without the mazes at these places in the plan, which was made from it.  Throws a Problem at a place that
/// the plan lacks.
Lock with_released(const Lock& lock, const Plan& plan, const std::vector<Span>& places);

}  // namespace mazepress
