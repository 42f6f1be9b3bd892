#pragma once

#include "compiler/pipeline/4_layout/scene/free_room.hpp"
#include "compiler/pipeline/4_layout/scene/mood.hpp"

// The backdrop of a scene, from the back to the front. It may run past the picture, so clip it to that.
namespace mazepress {

/// How a picture is divided.
struct Vista {
    Box picture;
    double horizon;  ///< The ground starts here.
    double skyline;  ///< Nothing on the horizon is higher than this, unless it is clear of the words.
    double unit;     ///< It is 1 mm on a Letter page, and all sizes follow it.
    Box island{};    ///< The land, if the scene has a sea round it.
};

/// The sky with its sun, clouds and weather, which keep out of what is taken. They take their own room too.
void paint_sky(Brush& brush, const Mood& mood, const Vista& vista, FreeRoom& room);

void paint_skyline(Brush& brush, const Mood& mood, const Vista& vista);

/// Returns the outline of the ground.
SharedPath paint_ground(Brush& brush, const Mood& mood, const Vista& vista);

/// Scatters the ground's specks about the places, none of them wider than `size`.
void paint_specks(Brush& brush, const Mood& mood, std::span<const Point> places, double size);

/// Some places for specks, all over the ground that is free.
std::vector<Point> open_ground(Brush& brush, const Mood& mood, const Vista& vista, const FreeRoom& room);

/// A lighter patch of ground, against which a picture stands out.
void paint_glade(Brush& brush, const Mood& mood, const Box& box);

/// Water that just fills the box, with a bank round it. A river runs on past both sides.
void paint_pond(Brush& brush, const Mood& mood, const Box& box);
void paint_river(Brush& brush, const Mood& mood, const Box& box, double bank);

/// The area under a line that waves about `level` from one side of the picture to the other.
Path land_under(Brush& brush, const Box& picture, double level, double height, double pitch);

}  // namespace mazepress
