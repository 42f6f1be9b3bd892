#pragma once

#include "compiler/pipeline/4_layout/scene/laid_maze.hpp"
#include "compiler/pipeline/4_layout/scene/mood.hpp"

// A maze in its scene's material. No ink strays into a corridor: the floor of a road is painted last, and all
// of a wall keeps within its thickness.
namespace mazepress {

/// The paths that lead to a maze and from it, on the page.
struct Approaches {
    Path lanes{};      ///< Their middle lines.
    Path clearings{};  ///< Rings of lane that are filled in.
};

void paint_roads(Brush& brush, const Mood& mood, const LaidMaze& maze, const Approaches& approaches);
void paint_walls(Brush& brush, const Mood& mood, const LaidMaze& maze, const Approaches& approaches);

/// Lanes with a plain edge, such as lead to a maze of walls.
void paint_plain_lanes(Brush& brush, const Mood& mood, const Approaches& approaches, double width);

/// Discs of a few sizes, which are painted in layers so that they merge into one bumpy shape.
class Bumps {
public:
    explicit Bumps(double largest) : largest_(largest) {}

    /// Adds one whose near side touches `edge`. `inward` is the unit vector from there to its middle.
    void add(Brush& brush, Point edge, Point inward);
    void paint(Brush& brush, double growth, const Colour& colour, InBlack in_black, Point shift = {});

private:
    static constexpr std::array<double, 3> sizes{1, 0.84, 0.68};

    double largest_;
    std::array<std::shared_ptr<Path>, 3> dots_{};
};

}  // namespace mazepress
