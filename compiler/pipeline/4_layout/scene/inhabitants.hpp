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

/// True for something that a hero could carry, which must not be drawn as large as a hero.
bool is_small(const PictureName& picture);

/// A pool of shade under something that stands on the ground.
void shade_under(Brush& brush, const Colour& ground, const Box& box);

/// A picture that has found its place, and is drawn once all that lies behind it has been.
struct Placed {
    Picturing picture;
    Box box;
    Facing facing;
};

/// Stands tall and small things along the horizon, wherever there is room.
std::vector<Placed> line_the_horizon(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room);

/// Finds places in the sky for a few fliers.
std::vector<Placed> launch_fliers(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room);

/// Stands things on whatever ground is left, such as the margins of a page that bleeds.
void fill_open_ground(Brush& brush, const Mood& mood, const Extras& extras, const Vista& vista,
                      FreeRoom& room);

/// Puts a landmark or a pond on each of the maze's plots, and swimmers on its river.
void paint_landmarks(Brush& brush, const Mood& mood, const Extras& extras, const LaidMaze& maze,
                     FreeRoom& room);

void paint_furnishing(Brush& brush, const Furnishing& furnishing, const LaidMaze& maze);

}  // namespace mazepress
