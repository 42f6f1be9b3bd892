#pragma once

#include "compiler/pipeline/4_layout/scene/free_room.hpp"
#include "compiler/pipeline/4_layout/scene/freehand.hpp"
#include "compiler/pipeline/4_layout/scene/landform.hpp"
#include "compiler/pipeline/4_layout/scene/mood.hpp"

// The backdrop of a scene, from the back to the front. It may run past the picture, so clip it to that.
namespace mazepress {

/// How a picture is divided.
struct Vista {
    Box picture;
    Landform land;
    double horizon;  ///< What is far away stands at this level, and any sea starts here.
    double skyline;  ///< Nothing on the horizon is higher than this, unless it is clear of the words.
    double unit;     ///< It is 1 mm on a Letter page, and all sizes follow it.
};

/// A view of level ground that runs on past the picture.
inline Vista level_vista(const Box& picture, double horizon, double skyline, double unit) {
    const Box beyond = picture.grown(20 * unit);
    return {picture, Landform({beyond.left, horizon, beyond.right, beyond.bottom}), horizon, skyline, unit};
}

/// The sky with its sun, clouds and weather, which keep out of what is taken. They take their own room too.
void paint_sky(Brush& brush, const Mood& mood, const Vista& vista, FreeRoom& room);

void paint_skyline(Brush& brush, const Mood& mood, const Vista& vista);

/// Where lava spurts from the ground, if that is a peak among volcanoes.
std::optional<Box> eruption_in(const Mood& mood, const Vista& vista);

/// Returns the outline of the ground.
SharedPath paint_ground(Brush& brush, const Mood& mood, const Vista& vista);

/// Scatters the ground's specks about the places, none of them wider than `size`.
void paint_specks(Brush& brush, const Mood& mood, std::span<const Point> places, double size);

/// Some places for specks, all over the ground that is free.
std::vector<Point> open_ground(Brush& brush, const Mood& mood, const Vista& vista, const FreeRoom& room);

/// The sea, and the rim of the island or the ship that lies in it. Returns the outline of that.
SharedPath paint_coast(Brush& brush, const Mood& mood, const Vista& vista);

/// Scatters marks of about this `size` over some water.
void paint_ripples(Brush& brush, const Box& box, double size, const Colour& water);

/// Water that just fills the box, with a bank round it. A river runs on past both sides.
void paint_pond(Brush& brush, const Mood& mood, const Box& box);
void paint_river(Brush& brush, const Mood& mood, const Box& box, double bank);

}  // namespace mazepress
