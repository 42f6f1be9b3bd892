#pragma once

#include "compiler/model/lock/lock.hpp"

// How much editing it takes to turn a locked sheet into one of the manifest's.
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

}  // namespace mazepress
