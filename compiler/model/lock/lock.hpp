#pragma once

#include <set>

#include "compiler/model/lock/tags.hpp"
#include "compiler/model/manifest/manifest.hpp"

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
/// The settings of a sheet that cannot be told from its mazes' own traits.
inline constexpr auto sheet_trait_keys =
    std::to_array<std::string_view>({"seed", "pack_seed", "grid", "cell", "age", "difficulty", "theme"});

/// All that the page and the search decided about a maze, so that it is made again with neither.
struct LockedMaze {
    std::size_t number = 0;    ///< Its place in the pack when it was locked, from 1.
    bool is_released = false;  ///< It only keeps its turn on its sheet, and the other members are empty.
    std::string seed{};        ///< A pupil's is a seed_without_pupil().
    GridSize size{};
    Traits traits{};
    Level level = 0;
    std::uint64_t fingerprint = 0;
    Tag lesson = 0;              ///< Of its questions, answers and marks. Zero if none was recorded.
    std::optional<int> story{};  ///< In its theme's list, from 1.
    Setting<FontChoice> font{};  ///< Of the letters that shape it. Not given if none do.
    std::optional<double> cell{};
    bool has_roads = false;
    bool has_prizes = false;
};

/// What a sheet is recognised by, wherever it moves. Zero stands for something that it lacks.
struct Likeness {
    Tag name = 0;     ///< Its chapter and its title, exactly.
    Tag chapter = 0;  ///< Without its numbers, so that "Part 2" is like "Part 3".
    Tag title = 0;    ///< Without its numbers too.
    Tag week = 0;
    Tag group = 0;
    Tag own_seed = 0;
    Tag settings = 0;  ///< All that decide its mazes.
    Tag lesson = 0;    ///< Its `trail`, `quiz`, `stones` or `reveal`, as typed.

    auto operator<=>(const Likeness&) const = default;
    std::pair<Tag, Tag> occasion() const { return {week, group}; }
    bool has_settings_of(const Likeness& other) const {
        return settings == other.settings && lesson == other.lesson;
    }
};

/// The mazes of a sheet, or those of one of its pupils.
struct LockedSheet {
    Likeness likeness{};
    Tag pupil = 0;
    Traits asked{};
    std::vector<Tag> rerolls{};  ///< As the Lock has them.
    std::vector<LockedMaze> mazes{};
};

/// The mazes of an approved proof. It holds no pupil's name, ID or group.
struct Lock {
    std::vector<LockedSheet> sheets{};   ///< In the manifest's order.
    std::vector<Tag> rerolls{};          ///< The entries of `reroll` that have had their effect.
    std::set<std::uint64_t> rejected{};  ///< The fingerprints of the mazes that they replaced.
    std::set<std::uint64_t> released{};  ///< Any that the next lock does not hold again is then rejected.
    bool is_of_format_1 = false;         ///< Its file does hold names, and knows no lessons.
};

}  // namespace mazepress
