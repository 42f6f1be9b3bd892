#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/model/plan/typefaces.hpp"

namespace mazepress {

/// The letters of an outline must make one piece. Those that a route draws are better apart.
enum class Letters { on_a_bar, apart };

/// Gives outlines their silhouettes and contours, each only once. Text is set in its maze's letter font.
class Outlines {
public:
    explicit Outlines(Typefaces& typefaces) : typefaces_(typefaces) {}

    /// The outline with its silhouette and, if `edge` is smooth, its contours. Null for none.
    /// Throws a Problem if it is text that cannot be drawn.
    std::shared_ptr<const Outline> resolve(const Setting<Outline>& outline, Edging edge,
                                           const PlannedMaze& maze, Letters letters = Letters::on_a_bar);

private:
    Typefaces& typefaces_;
    /// Each is filed under what it is made from, and its name or text.
    std::map<std::tuple<const void*, std::string, Edging, Letters>, std::shared_ptr<const Outline>> made_;
};

}  // namespace mazepress
