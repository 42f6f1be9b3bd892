#include "compiler/pipeline/4_layout/scene/vignette.hpp"

#include <algorithm>

#include "compiler/pipeline/4_layout/scene/inhabitants.hpp"

namespace mazepress {
namespace {

/// The hero in front, and as many others of the scene as there is room for beside it.
std::vector<Placed> pose_heroes(Brush& brush, const PlannedMaze& maze, const Box& box) {
    std::vector<Picturing> others = extras_among(maze.tale->scene.troupe.heroes, maze);
    brush.shuffle(others);
    std::vector<Placed> placed;
    const auto stand = [&](Picturing hero, Point share, double height) {
        const Size size = brush.size_in(*hero, {0.5 * height * box.width(), height * box.height()});
        const Point feet = box.top_left() + Point{share.x * box.width(), share.y * box.height()};
        placed.push_back({hero, standing_at(feet, size), share.x < 0.6 ? Facing::right : Facing::left});
    };
    for (std::size_t other = 0; other < std::min<std::size_t>(2, others.size()); ++other)
        stand(others[other], {other == 0 ? 0.83 : 0.17, 0.88}, 0.46);
    stand(maze.cast.hero, {0.5, 0.91}, 0.68);
    return placed;
}

}  // namespace

void draw_vignette(Canvas& canvas, const CarvedMaze& maze, const Box& box) {
    constexpr double frame_width = 0.6;
    Brush brush(canvas, maze.fingerprint);
    const Mood mood = mood_of(maze.plan.tale->scene, {}, brush);
    const double unit = box.height() / 85;
    // Nobody can stand in front of a ground that is cut open.
    const double horizon = box.top + (mood.scene.ground.turf ? 0.87 : 0.64) * box.height();
    const Vista vista = level_vista(box, horizon, 30 * unit, unit);
    const SharedPath frame = box_path(box.grown(-frame_width / 2), 0.12 * box.height());
    const std::vector<Placed> heroes = pose_heroes(brush, maze.plan, box);
    FreeRoom room(box);
    for (const Placed& hero : heroes) {
        room.take(hero.box.grown(-0.08 * hero.box.width()));
        // A small thing on the horizon between two heroes would seem to hang in the air.
        room.take(Box::around({hero.box.centre().x, horizon}, {1.4 * hero.box.width(), 6 * unit}));
    }
    brush.within({frame}, [&] {
        const Extras extras = Extras::of(maze.plan);
        std::vector<Placed> placed = line_the_horizon(brush, extras, vista, room);
        std::ranges::copy(launch_fliers(brush, extras, vista, room), std::back_inserter(placed));
        std::ranges::copy(heroes, std::back_inserter(placed));
        paint_sky(brush, mood, vista, room);
        paint_skyline(brush, mood, vista);
        paint_ground(brush, mood, vista);
        paint_specks(brush, mood, open_ground(brush, mood, vista, room), 4 * unit);
        for (const Placed& one : placed) brush.picture(*one.picture, one.box, one.facing);
    });
    brush.stroke(frame, frame_width, darker(mood.ground, 0.5), InBlack::line);
}

}  // namespace mazepress
