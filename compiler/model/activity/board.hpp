#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace mazepress {

/// Boxes joined by labelled paths. Its texts are as a teacher would type them, with any maths and pictures.
struct Board {
    struct Stop {
        int column;
        int row;
        std::vector<std::size_t> paths{};  ///< Those that meet it.
        std::size_t right_path = 0;        ///< The one with its answer. The finish has none.
        std::string question{};
        std::string letter{};
    };

    /// Its label is read from both ends.
    struct Way {
        std::size_t from;  ///< The box for which the label was chosen.
        std::size_t to;
        std::string label{};
        std::string mistake{};  ///< What leads a child there from `from`, if that is wrong and we know why.

        std::size_t beyond(std::size_t box) const { return box == from ? to : from; }
    };

    int columns;
    int rows;
    std::vector<Stop> boxes{};  ///< The start is first and the finish last. The others are in reading order.
    std::vector<Way> paths{};
    std::vector<std::size_t> route{};  ///< Its boxes, from the start to the finish.
    std::string check_word{};          ///< Empty if its boxes have no letters.
    bool word_is_by_lot = false;       ///< Its word is one of ours, and another seed would give another.

    std::size_t finish() const { return boxes.size() - 1; }
    std::size_t steps() const { return route.size() - 1; }
    /// The boxes of the route that ask a question.
    std::span<const std::size_t> forks() const { return std::span(route).first(steps()); }
    bool is_on_route(std::size_t box) const { return std::ranges::count(route, box) > 0; }
    const std::string& answer_to(std::size_t box) const { return paths[boxes[box].right_path].label; }

    /// The ways on from a box of the route that are not right.
    std::vector<const Way*> wrong_turns_at(std::size_t box) const {
        std::vector<const Way*> turns;
        for (const std::size_t path : boxes[box].paths) {
            if (paths[path].from == box && path != boxes[box].right_path) turns.push_back(&paths[path]);
        }
        return turns;
    }
};

}  // namespace mazepress
