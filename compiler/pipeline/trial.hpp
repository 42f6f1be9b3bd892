#pragma once

#include "compiler/model/plan/plan.hpp"

// A trial lays out one page of each sheet. So a pack with a mistake in its manifest hears of those on its
// pages in the same run, and a long pack hears of them before it is carved.
namespace mazepress {

/// The first maze of each sound sheet, with nothing that depends on the rest of the pack.
Manifest trial_of(const Manifest& manifest);

/// True if the pack is long, and a trial would be only a small part of its work.
bool is_slow_to_carve(const Manifest& manifest, const Plan& plan);

/// False if even the trial's mazes would keep the user waiting.
bool is_quick_to_try(const Plan& trial);

}  // namespace mazepress
