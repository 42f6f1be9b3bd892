#pragma once

#include "compiler/model/lock/distance.hpp"

// Which of a lock's mazes each sheet of an edited manifest has. This is the simplest reading of the edits,
// and doubts.hpp looks for others that are as simple.
namespace mazepress {

/// Mazes in a row on one locked sheet.
struct MazeRun {
    std::size_t sheet;
    std::size_t first;
    std::size_t count;

    auto operator<=>(const MazeRun&) const = default;
};

/// Why a sheet that was edited is taken for a locked one.
struct Guess {
    MazeRun source;  ///< All that the locked sheet had left.
    int cost;
};

/// For the sheets of one pupil, or for those that are no pupil's.
struct Pairing {
    std::vector<Profile> locked;
    std::vector<Profile> now;

    // For each sheet of `now`:
    std::vector<std::vector<MazeRun>> held{};  ///< Its first mazes. Any others are new.
    std::vector<std::optional<Guess>> guesses{};

    // For each sheet of `locked`, how many of its mazes are held. The others are gone.
    std::vector<std::size_t> taken{};
    std::vector<std::size_t> taken_before_growth{};  ///< Without those that a sheet took because it grew.
};

Pairing pair_sheets(std::vector<Profile> locked, std::vector<Profile> now);

}  // namespace mazepress
