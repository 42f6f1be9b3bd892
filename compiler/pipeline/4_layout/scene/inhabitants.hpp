#pragma once

#include "compiler/pipeline/4_layout/scene/furnishing.hpp"
#include "compiler/pipeline/4_layout/scene/laid_maze.hpp"
#include "compiler/pipeline/4_layout/scene/world.hpp"

// The pictures that stand about in a scene. Each takes its room.
namespace mazepress {

/// The pictures that a page may use for each purpose.
struct Extras {
    std::vector<Picturing> landmarks{};
    std::vector<Picturing> scenery{};
    std::vector<Picturing> details{};
    std::vector<Picturing> fliers{};
    std::vector<Picturing> swimmers{};

    static Extras of(const PlannedMaze& maze);
};

/// A picture that has found its place, and is drawn once all that lies behind it has been.
struct Placed {
    Picturing picture;
    Box box;
    Facing facing;
};

/// Stands things along the surface of the ground, as large as their statures and the room allow.
std::vector<Placed> line_the_horizon(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room);

/// Finds places in the sky for a few fliers.
std::vector<Placed> launch_fliers(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room);

/// Finds places for a few swimmers in the sea round an island or a ship.
std::vector<Placed> launch_swimmers(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room);

/// Stands things on whatever ground is left, such as the margins of a page that bleeds.
void fill_open_ground(Brush& brush, const Mood& mood, const Extras& extras, const Vista& vista,
                      FreeRoom& room);

/// Puts a landmark or a pond on each of the maze's plots, and swimmers on its river.
void paint_landmarks(Brush& brush, const Mood& mood, const Extras& extras, const Furnishing& furnishing,
                     const LaidMaze& maze, double unit, FreeRoom& room);

/// Paints what is in the maze's rooms and dead ends.
void paint_guests(Brush& brush, const Furnishing& furnishing, const LaidMaze& maze, double unit);

}  // namespace mazepress
