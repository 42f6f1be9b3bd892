#include "compiler/pipeline/4_layout/scene/inhabitants.hpp"

#include <algorithm>

#include "compiler/pipeline/4_layout/scene/rota.hpp"
#include "compiler/pipeline/4_layout/scene/stature.hpp"

namespace mazepress {
namespace {

/// True for a ground on which things can stand, as they cannot on one that is cut open or is all sky.
bool is_underfoot(const Mood& mood) {
    return !mood.scene.ground.turf && !mood.is_aloft();
}

/// The picture's size if it is as large as its stature and the room allow.
Size size_for(const Brush& brush, const Setting<PictureName>& picture, Size room, double unit) {
    const double most = stature_of(*picture).most * unit;
    return brush.size_in(picture, {std::min(room.width, most), std::min(room.height, most)});
}

void stand_in(Brush& brush, const Mood& mood, const Setting<PictureName>& picture, const Box& box) {
    Path shade;
    add_oval(shade, {box.centre().x, box.bottom - 0.02 * box.width()},
             {0.95 * box.width(), 0.13 * box.width()});
    if (is_underfoot(mood)) brush.wash(shade, darker(mood.ground, 0.14));
    brush.picture(picture, box, brush.any_way());
}

/// Finds a free place in `area` for each of `most` pictures, if a few tries do. `suits(box)` may refuse one.
template <class Suits>
std::vector<Placed> scatter(Brush& brush, Rota rota, std::size_t most, const Box& area, double side,
                            double unit, FreeRoom& room, Suits suits) {
    constexpr int tries = 50;
    std::vector<Placed> placed;
    for (std::size_t one = 0; one < most && !rota.is_empty(); ++one) {
        const Setting<PictureName>& picture = rota.next();
        const double fitting =
            std::min(side, 0.7 * stature_of(*picture).most) * brush.between(0.85, 1) * unit;
        const Size size = brush.size_in(picture, {fitting, fitting});
        for (int tried = 0; tried < tries; ++tried) {
            const double x = brush.between(area.left, area.right);
            const Box box = Box::around({x, brush.between(area.top, area.bottom)}, size);
            const auto crowds = [&](const Placed& other) { return other.box.overlaps(box.grown(11 * unit)); };
            if (!suits(box) || !room.is_free(box.grown(1.2 * unit)) || std::ranges::any_of(placed, crowds))
                continue;
            room.take(box);
            placed.push_back({&picture, box, brush.any_way()});
            break;
        }
    }
    return placed;
}

void float_on_river(Brush& brush, Rota& swimmers, const LaidMaze& maze) {
    constexpr int tries = 12;
    constexpr std::size_t most = 3;
    const Box& river = maze.places.river.value();
    const double side = 0.78 * river.height();
    std::vector<Box> taken = maze.places.bridges;
    for (int tried = 0; tried < tries && taken.size() < maze.places.bridges.size() + most; ++tried) {
        const Box box = Box::around({brush.between(river.left + side, river.right - side), river.centre().y},
                                    {1.3 * side, side});
        if (std::ranges::any_of(taken,
                                [&](const Box& other) { return other.overlaps(box.inset(-side / 2, 0)); }))
            continue;
        brush.picture(swimmers.next(), taken.emplace_back(box), brush.any_way());
    }
}

}  // namespace

Extras Extras::of(const PlannedMaze& maze) {
    const Troupe& troupe = maze.tale->scene.troupe;
    return {extras_among(troupe.landmarks, maze), extras_among(troupe.scenery, maze),
            extras_among(troupe.details, maze), extras_among(troupe.fliers, maze),
            extras_among(troupe.swimmers, maze)};
}

std::vector<Placed> launch_fliers(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room) {
    const bool has_no_ground = extras.scenery.empty();
    const std::size_t most =
        std::min<std::size_t>(extras.fliers.size(), has_no_ground ? 4 : (brush.one_in(2) ? 2 : 0));
    const Box sky{vista.picture.left, vista.picture.top, vista.picture.right, vista.horizon};
    const double clearance = (has_no_ground ? 1 : 7) * vista.unit;
    return scatter(brush, Rota(brush, extras.fliers), most, sky, has_no_ground ? 24 : 17, vista.unit, room,
                   [&](const Box& box) {
                       return box.bottom + clearance < std::min(vista.horizon, vista.land.highest_under(box));
                   });
}

std::vector<Placed> launch_swimmers(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room) {
    const Box sea{vista.picture.left, vista.horizon, vista.picture.right, vista.picture.bottom};
    return scatter(brush, Rota(brush, extras.swimmers), 4, sea, 24, vista.unit, room, [&](const Box& box) {
        return box.top > sea.top && vista.land.misses(box.grown(3 * vista.unit));
    });
}

void fill_open_ground(Brush& brush, const Mood& mood, const Extras& extras, const Vista& vista,
                      FreeRoom& room) {
    std::vector<Picturing> grand;
    std::vector<Picturing> lesser;
    for (const Picturing one : extras.landmarks)
        (stature_of(**one).is_grand() ? grand : lesser).push_back(one);
    const auto is_on_the_ground = [&](const Box& box) { return vista.land.holds(box, 4 * vista.unit); };
    const auto fill_with = [&](const std::vector<Picturing>& pictures, std::size_t most, double side) {
        for (const Placed& one : scatter(brush, Rota(brush, pictures), most, vista.land.extent(), side,
                                         vista.unit, room, is_on_the_ground))
            stand_in(brush, mood, *one.picture, one.box);
    };
    fill_with(grand, grand.size(), 48);
    fill_with(lesser, std::min<std::size_t>(5, 2 * lesser.size()), 28);
    if (is_underfoot(mood))
        fill_with(extras.details, std::min<std::size_t>(12, 4 * extras.details.size()), 12);
}

void paint_landmarks(Brush& brush, const Mood& mood, const Extras& extras, const Furnishing& furnishing,
                     const LaidMaze& maze, double unit, FreeRoom& room) {
    if (Rota swimmers(brush, extras.swimmers); maze.places.river && !swimmers.is_empty())
        float_on_river(brush, swimmers, maze);
    for (std::size_t plot = 0; plot < furnishing.on_plots.size(); ++plot) {
        if (!furnishing.on_plots[plot]) continue;
        const Setting<PictureName>& picture = *furnishing.on_plots[plot];
        const Box inside =
            maze.places.plots[plot].grown(maze.has_roads() ? -0.3 * maze.verge : -0.8 * maze.wall);
        if (plot == 0 && furnishing.has_pond) {
            const Box pond = inside.inset(0, 0.1 * inside.height());
            paint_pond(brush, mood, pond);
            brush.picture(
                picture,
                Box::around(pond.centre(),
                            size_for(brush, picture, pond.grown(-0.18 * pond.height()).size(), unit)),
                brush.any_way());
            room.take(pond);
            continue;
        }
        const Box box = Box::around(inside.centre(), size_for(brush, picture, inside.size(), unit));
        room.take(box);
        stand_in(brush, mood, picture, box);
    }
}

void paint_guests(Brush& brush, const Furnishing& furnishing, const LaidMaze& maze, double unit) {
    constexpr double least_guest = 19;
    for (std::size_t room = 0; room < furnishing.in_rooms.size(); ++room) {
        const Box floor = maze.places.rooms[room].grown(-maze.verge / 2);
        const Picturing guest = furnishing.in_rooms[room];
        if (!guest) continue;
        const double side = std::min(0.82 * std::min(floor.width(), floor.height()),
                                     std::max(least_guest, stature_of(**guest).most) * unit);
        brush.picture(*guest, Box::around(floor.centre(), {side, side}), brush.any_way());
    }
    const double side = (maze.has_roads() ? 0.88 : 0.9) * maze.corridor;
    for (const auto& [end, spot] : furnishing.in_dead_ends)
        brush.picture(*spot, Box::around(maze.places.dead_ends[end], {side, side}), brush.any_way());
}

}  // namespace mazepress
