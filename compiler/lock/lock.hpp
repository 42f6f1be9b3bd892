#pragma once

#include <set>

#include "compiler/manifest/manifest.hpp"

namespace mazepress {

/// Settings by their keys, as a manifest would write them. Those that are off are left out.
using Traits = std::map<std::string, std::string, std::less<>>;

/// Empty if it is not there.
inline std::string trait_of(const Traits& traits, std::string_view key) {
    const auto found = traits.find(key);
    return found == traits.end() ? "" : found->second;
}

inline constexpr auto maze_trait_keys = std::to_array<std::string_view>(
    {"puzzle", "shape", "outline", "edge", "algorithm", "entrance", "braid", "weave"});
inline constexpr auto sheet_trait_keys = std::to_array<std::string_view>(
    {"seed", "pack_seed", "difficulty", "grid", "cell", "age", "theme", "puzzle", "shape", "outline", "edge",
     "algorithm", "entrance", "braid", "weave"});

/// All that the page and the search decided about a maze, so that it is made again with neither.
struct LockedMaze {
    std::size_t turn = 0;    ///< Among its sheet's mazes, from 0.
    std::size_t number = 0;  ///< Its place in the pack when it was locked, from 1.
    std::string seed{};
    GridSize size{};
    Traits traits{};
    Level level = 0;
    std::uint64_t fingerprint = 0;
    std::optional<int> story{};  ///< In its theme's list, from 1.
    Setting<FontChoice> font{};  ///< Of the letters that shape it. Not given if none do.
    std::optional<double> cell{};
    bool has_roads = false;
    bool has_prizes = false;
};

/// What a sheet is known by, wherever it moves.
struct SheetName {
    std::string chapter{};
    std::string title{};
    std::string week{};
    std::string group{};
    std::string pupil{};
};

/// The mazes of a sheet, or those of one of its pupils.
struct LockedSheet {
    SheetName name{};
    Traits asked{};
    std::size_t count = 0;               ///< Of its mazes, released or not.
    std::vector<std::string> rerolls{};  ///< As the Lock has them.
    std::vector<LockedMaze> mazes{};     ///< By their turns, without those that were released.
};

/// The mazes of an approved proof.
struct Lock {
    std::vector<LockedSheet> sheets{};
    std::vector<std::string> rerolls{};  ///< The entries of `reroll` that have had their effect.
    std::set<std::uint64_t> rejected{};  ///< The fingerprints of the mazes that they replaced.
    std::set<std::uint64_t> released{};  ///< Any that the next lock does not hold again is then rejected.
};

}  // namespace mazepress
