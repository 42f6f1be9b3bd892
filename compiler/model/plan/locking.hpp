#pragma once

#include "compiler/foundation/words/spans.hpp"
#include "compiler/model/plan/plan.hpp"

// What a lock records of a pack, and what has changed since.
namespace mazepress {

/// What a lock records of its grid and its recipe.
Traits traits_of(const PlannedMaze& maze);

/// What a lock records of its questions, answers and marks. Zero if it has none.
Tag lesson_of(const CarvedMaze& maze);

/// The name or ID that a pupil's seeds are made from.
const std::string& seed_key_of(const Pupil& pupil, const Pack& pack);

/// Every maze must have its level. What the `earlier` lock rejected stays rejected.
Lock lock_of(const Manifest& manifest, const std::vector<CarvedMaze>& mazes,
             const std::optional<Lock>& earlier);

/// With the mazes freed that are at these places in the plan, which was made from the lock. Throws a Problem
/// at a place that the plan lacks.
Lock with_released(Lock lock, const Plan& plan, const std::vector<Span>& places);

/// Without the mazes that have these numbers in the lock. Throws a Problem at a number that it lacks.
Lock with_forgotten(Lock lock, const std::vector<Span>& numbers);

/// By places in the pack, from 1.
struct LockChanges {
    std::vector<std::size_t> added;
    std::vector<std::size_t> gone;                           ///< As the lock has them.
    std::vector<std::pair<std::size_t, std::size_t>> moved;  ///< From and to.
};

LockChanges changes_since(const Lock& lock, const Plan& plan);

}  // namespace mazepress
