#pragma once

#include "compiler/model/lock/lock.hpp"

// Which of a lock's mazes each sheet of an edited manifest has. pair_sheets() finds the simplest reading
// of the edits, and doubts_about() looks for others that are as simple.
namespace mazepress {

/// A sheet of the lock or of the manifest, as the two are compared.
struct Profile {
    Likeness likeness;
    std::size_t size;            ///< How many mazes it has.
    bool has_own_title = false;  ///< No other sheet on its side has a title like it.

    // Its place is told by the nearest landmarks, which are the sheets that were recognised at once. Each is
    // given by its index in the lock, or is none at an end of the pack.
    std::optional<std::size_t> landmark_before{};
    std::optional<std::size_t> landmark_after{};
    std::size_t past_landmark = 0;  ///< How many other sheets stand between it and the landmark before.
};

/// What each edit counts for. A new setting counts for less than a new name or size, so that an edited sheet
/// gets an error about its own mazes, and does not quietly take another's.
namespace edit_cost {
inline constexpr int renumbered = 2;
inline constexpr int reworded = 3;  ///< For the chapter and for the title, on top of `renumbered`.
inline constexpr int new_settings = 3;
inline constexpr int new_seed = 3;  ///< On top of `new_settings`.
inline constexpr int resized = 4;
inline constexpr int moved = 4;
inline constexpr int split_off = 4;
inline constexpr int new_group = 1;
/// More than any edit within a week, so that a pupil who changes group is not handed another week's sheet.
inline constexpr int new_week = 10;
inline constexpr int dearest_usual_edit = 5;
}  // namespace edit_cost

/// The cost of `now` being the `locked` sheet, less the mazes at its start that are `taken` by other sheets.
/// None if the two have too little in common to be the same sheet.
std::optional<int> distance(const Profile& locked, std::size_t taken, const Profile& now);

/// Mazes in a row on one locked sheet.
struct MazeRun {
    std::size_t sheet;  ///< Its index among the locked sheets.
    std::size_t first;  ///< From 0.
    std::size_t count;

    auto operator<=>(const MazeRun&) const = default;
};

/// Why a sheet that was edited is taken for a locked one.
struct Guess {
    MazeRun source;  ///< All that the locked sheet had left.
    int cost;
};

/// One reading of the edits to a pupil's sheets, or to the sheets that are no pupil's.
struct Pairing {
    std::vector<Profile> locked;
    std::vector<Profile> now;

    // For each sheet of `now`:
    std::vector<std::vector<MazeRun>> held{};     ///< The locked mazes that it starts with.
    std::vector<std::optional<Guess>> guesses{};  ///< None unless the sheet was edited.

    // For each sheet of `locked`, how many of its mazes are held. The others are gone.
    std::vector<std::size_t> taken{};
    std::vector<std::size_t> taken_before_growth{};  ///< Not counting those that a grown sheet took.
};

Pairing pair_sheets(std::vector<Profile> locked, std::vector<Profile> now);

/// Locked mazes and sheets of the manifest that could be paired in more than one way.
struct Doubt {
    std::set<MazeRun> runs;
    std::set<std::size_t> sheets;
    std::set<MazeRun> gone{};  ///< Those of the runs that the pairing leaves out.
};

/// The other readings that are as likely. A pairing that keeps every approved maze can do little harm, but
/// one that loses some is in doubt if any sheet is left that those mazes could have belonged to.
std::vector<Doubt> doubts_about(const Pairing& pairing);

}  // namespace mazepress
