#pragma once

#include "compiler/model/manifest/programme.hpp"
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
    /// True if its text is made of a pupil's name.
    bool is_personal() const { return has_pupil_blank(text) || has_blank(text, "initial"); }
};

enum class Edging { cells, smooth };

struct Reroll {
    std::optional<int> maze{};  ///< None for all of the pupil's.
    std::string pupil{};        ///< If there is one, `maze` counts their own mazes.
    std::string week{};         ///< If there is one, `maze` counts that week's.
};

/// What decides a sheet's mazes.
struct MazeSettings {
    Setting<std::string> seed;  ///< Only the sheet's own.
    Setting<Programme> programme;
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
