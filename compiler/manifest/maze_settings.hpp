#pragma once

#include <functional>

#include "compiler/kinds/kind.hpp"
#include "compiler/manifest/cycle.hpp"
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
};

struct Kinds {
    Cycle<Kind> in_turn{plain_maze()};
    bool one_maze_each = false;  ///< Unless the sheet says how many mazes it has.
    /// Set if each pupil has kinds of their own, in place of `in_turn`.
    std::function<Cycle<Kind>(const std::string& name)> for_pupil{};
    /// For `reveal`: what each hides. The kinds in `in_turn` only stand for the real ones until these are
    /// drawn.
    std::optional<Cycle<Outline>> pictures{};
    std::string_view key{};  ///< The one that asked for them. Empty if they are all plain mazes.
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
    Cycle<const Algorithm*> algorithms{&backtracker};
    Share braid;
    Share weave;
    std::optional<Entrance> entrance;
    Setting<Ramp> difficulty;
    std::vector<Setting<Reroll>> reroll;
};

}  // namespace mazepress
