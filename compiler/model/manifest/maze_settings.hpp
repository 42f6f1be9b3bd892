#pragma once

#include <functional>

#include "compiler/activities/kind.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/model/manifest/cycle.hpp"
#include "core/outline/silhouette.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress {

/// A smaller cell gets a warning.
inline constexpr double comfortable_cell = 5;

/// A single level is a ramp that does not rise.
struct Ramp {
    Level from = 0;
    Level to = 0;
    bool spans_pack = false;  ///< Set at the top level, it runs through all the sheets that inherit it.
};

/// It is made from a silhouette, a path or text. With none of them, it is no outline.
struct Outline {
    std::string name{};  ///< A built-in's, or a file's as it was written.
    std::shared_ptr<const Silhouette> silhouette{};
    std::string text{};
    std::shared_ptr<const Path> path{};
    bool path_is_line_art = false;
    std::vector<Polyline> contours{};  ///< Only in a plan, and only if its edge is smooth.

    bool is_some() const { return silhouette || path || !text.empty(); }
};

enum class Edging { cells, smooth };

struct Reroll {
    std::optional<int> maze{};  ///< None for all of the pupil's.
    std::string pupil{};        ///< If there is one, `maze` counts their own mazes.
    std::string week{};         ///< If there is one, `maze` counts that week's.
};

/// How a sheet teaches, whichever words or numbers it has.
struct Teaching {
    bool trail_choices = false;
    Setting<Cue::Form> cue{};
    std::vector<std::string> alphabet{};
};

/// What a kind of puzzle may depend on, besides its own key.
struct Tailoring {
    const Teaching& teaching;
    std::span<const Blank> names;  ///< A pupil's, if there is one.
    std::string_view language;
    Diagnostics& diagnostics;
};

struct Kinds {
    Cycle<Kind> in_turn{plain_maze()};
    bool one_maze_each = false;  ///< Unless the sheet says how many mazes it has.
    /// If it is set, it makes the real kinds, for which `in_turn` only stands.
    std::function<Cycle<Kind>(const Tailoring&)> tailored{};
    bool is_personal = false;  ///< They differ with a pupil's name.
    /// For `reveal`: what each hides. The kinds in `in_turn` only stand for the real ones until these are
    /// drawn.
    std::optional<Cycle<Outline>> pictures{};
    std::string_view key{};    ///< The one that asked for them. Empty if they are all plain mazes.
    std::uint64_t digest = 0;  ///< Of that key's value, by which a lock tells one lesson from another.
};

/// What decides a sheet's mazes.
struct MazeSettings {
    Setting<std::string> seed;  ///< Only the sheet's own.
    Setting<Kinds> kinds;
    Cycle<const Shape*> shapes{&rectangle};
    Cycle<Outline> outlines{Outline{}};
    Setting<Edging> edge;
    Setting<int> columns;
    Setting<int> rows;
    Setting<int> rings;
    Setting<double> cell;
    Setting<double> min_cell{3.5};
    Setting<int> age;
    bool age_sets_level = false;
    Cycle<const Algorithm*> algorithms{&backtracker};
    Share braid;
    Share weave;
    std::optional<Entrance> entrance;
    Setting<Ramp> difficulty;
    std::vector<Setting<Reroll>> reroll;
};

}  // namespace mazepress
