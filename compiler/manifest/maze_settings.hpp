#pragma once

#include <functional>

#include "compiler/kinds/kind.hpp"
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

/// With neither a silhouette nor text, it is no outline.
struct Outline {
    std::string name{};  ///< A built-in's, or a file's as it was written.
    std::shared_ptr<const Silhouette> silhouette{};
    std::string text{};
};

/// Values that a sheet's mazes take in turn. Never empty. The sheets that inherit one share it.
template <class Value>
class Cycle {
public:
    explicit Cycle(std::vector<Setting<Value>> values)
        : values_(std::make_shared<const std::vector<Setting<Value>>>(std::move(values))) {}
    explicit Cycle(Value only) : Cycle(std::vector{Setting<Value>{std::move(only)}}) {}

    const Setting<Value>& operator[](std::size_t turn) const { return (*values_)[turn % values_->size()]; }
    std::size_t size() const { return values_->size(); }
    auto begin() const { return values_->begin(); }
    auto end() const { return values_->end(); }

private:
    std::shared_ptr<const std::vector<Setting<Value>>> values_;
};

struct Reroll {
    std::optional<int> maze{};  ///< None for all of the pupil's.
    std::string pupil{};        ///< If there is one, `maze` counts their own mazes.
};

struct Kinds {
    Cycle<Kind> in_turn{plain_maze()};
    bool one_maze_each = false;  ///< Unless the sheet says how many mazes it has.
    /// Set if each pupil has kinds of their own, in place of `in_turn`.
    std::function<Cycle<Kind>(const std::string& name)> for_pupil{};
};

/// What decides a sheet's mazes.
struct MazeSettings {
    Setting<std::string> seed;  ///< Only the sheet's own.
    Setting<Kinds> kinds;
    Cycle<const Shape*> shapes{&rectangle};
    Cycle<Outline> outlines{Outline{}};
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
