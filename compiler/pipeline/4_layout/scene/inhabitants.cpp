#include "compiler/pipeline/4_layout/scene/inhabitants.hpp"

#include <algorithm>
#include <utility>

namespace mazepress {
namespace {

/// Hands pictures out in a shuffled order, round and round.
class Rota {
public:
    Rota(Brush& brush, std::vector<Picturing> pictures) : pictures_(std::move(pictures)) {
        brush.shuffle(pictures_);
    }

    /// Keeps no more than this many, so that the next page can have others.
    void limit_to(std::size_t most) { pictures_.resize(std::min(most, pictures_.size())); }
    bool is_empty() const { return pictures_.empty(); }
    /// There must be one.
    const Setting<PictureName>& next() { return *pictures_[turn_++ % pictures_.size()]; }

private:
    std::vector<Picturing> pictures_;
    std::size_t turn_ = 0;
};

/// True for a ground on which things can stand, as they cannot on one that is cut open or is all sky.
bool is_underfoot(const Mood& mood) {
    return !mood.scene.ground.turf && !mood.is_aloft();
}

void stand_in(Brush& brush, const Mood& mood, const Setting<PictureName>& picture, const Box& room) {
    const Box box = Box::around(room.centre(), brush.size_in(picture, room.size()));
    if (is_underfoot(mood)) shade_under(brush, mood.ground, box);
    brush.picture(picture, box, brush.any_way());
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

bool is_small(const PictureName& picture) {
    return picture.from_library &&
           place_among(Names{"food", "objects", "activities", "smileys"}, picture.from_library->group);
}

Extras Extras::of(const PlannedMaze& maze) {
    const Troupe& troupe = maze.tale->scene.troupe;
    return {extras_among(troupe.landmarks, maze), extras_among(troupe.scenery, maze),
            extras_among(troupe.details, maze), extras_among(troupe.fliers, maze),
            extras_among(troupe.swimmers, maze)};
}

void shade_under(Brush& brush, const Colour& ground, const Box& box) {
    Path shade;
    add_oval(shade, {box.centre().x, box.bottom - 0.02 * box.width()},
             {0.92 * box.width(), 0.13 * box.width()});
    brush.wash(shade, darker(ground, 0.14));
}

std::vector<Placed> line_the_horizon(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room) {
    constexpr double least_tall = 11;
    const double unit = vista.unit;
    const double sink = 1.6 * unit;
    // In black ink, pictures that crowd the skyline would tangle with its lines.
    const double spacing = (brush.is_in_colour() ? 1 : 1.5) * unit;
    std::array rotas{Rota(brush, extras.scenery), Rota(brush, extras.details)};
    std::vector<Placed> placed;
    const auto try_at = [&](double left, const Setting<PictureName>& picture, double height) {
        const Size size = brush.size_in(picture, {1.15 * height, height});
        const Box box = standing_at({left + size.width / 2, vista.horizon + sink}, size);
        const bool is_ashore = vista.island.width() == 0 || (box.left > vista.island.left + 3 * unit &&
                                                             box.right < vista.island.right - 3 * unit);
        if (!is_ashore || !room.is_free({box.left, box.top - unit, box.right, vista.horizon - unit}))
            return false;
        room.take(box);
        placed.push_back({&picture, box, brush.any_way()});
        return true;
    };
    // The tall ones stand first, and the small ones fill in between.
    for (std::size_t rank = 0; rank < rotas.size(); ++rank) {
        Rota& rota = rotas.at(rank);
        if (rota.is_empty()) continue;
        rota.limit_to(rank == 0 && brush.one_in(2) ? 3 : 2);
        const Setting<PictureName>* picture = &rota.next();
        for (double x = vista.picture.left + brush.between(1.5, 8) * unit; x < vista.picture.right;) {
            const double full =
                brush.between(0.75, 1) * (rank == 0 ? std::min(1.35 * vista.skyline, 36 * unit) : 9.5 * unit);
            const double low = std::min(full, vista.skyline - unit);
            const bool stands = try_at(x, *picture, full) ||
                                (rank == 0 && low >= least_tall * unit && try_at(x, *picture, low));
            x = stands ? placed.back().box.right +
                             (rank == 0 ? brush.between(7, 30) : brush.between(10, 34)) * spacing
                       : x + 2 * unit;
            if (stands) picture = &rota.next();
        }
    }
    return placed;
}

std::vector<Placed> launch_fliers(Brush& brush, const Extras& extras, const Vista& vista, FreeRoom& room) {
    constexpr int tries = 40;
    const bool has_no_ground = extras.scenery.empty();
    const std::size_t most = std::min<std::size_t>(extras.fliers.size(), has_no_ground ? 4 : 2);
    Rota fliers(brush, extras.fliers);
    std::vector<Placed> placed;
    while (placed.size() < most) {
        const Setting<PictureName>& picture = fliers.next();
        const double side = (has_no_ground ? brush.between(13, 19) : brush.between(9, 12)) * vista.unit;
        const Size size = brush.size_in(picture, {1.2 * side, side});
        const std::size_t before = placed.size();
        for (int tried = 0; tried < tries && placed.size() == before; ++tried) {
            const double x = brush.between(vista.picture.left, vista.picture.right);
            const Box box = Box::around(
                {x, brush.between(vista.picture.top, vista.horizon - (has_no_ground ? 0.6 : 1.3) * side)},
                size);
            if (!room.is_free(box.grown(1.5 * vista.unit))) continue;
            room.take(box);
            placed.push_back({&picture, box, brush.any_way()});
        }
        if (placed.size() == before) break;
    }
    return placed;
}

void fill_open_ground(Brush& brush, const Mood& mood, const Extras& extras, const Vista& vista,
                      FreeRoom& room) {
    constexpr int tries = 160;
    const Box ground = mood.scene.ground.sea ? vista.island
                                             : Box{vista.picture.left, vista.horizon + 7 * vista.unit,
                                                   vista.picture.right, vista.picture.bottom};
    std::vector<Box> boxes;
    for (const auto& [pictures, side] : {std::pair(&extras.landmarks, 24.0), {&extras.details, 9.5}}) {
        if (pictures == &extras.details && !is_underfoot(mood)) break;
        Rota rota(brush, *pictures);
        for (int tried = 0; tried < tries && !rota.is_empty(); ++tried) {
            const double x = brush.between(ground.left, ground.right);
            const Box box = Box::around({x, brush.between(ground.top, ground.bottom)},
                                        {side * vista.unit, side * vista.unit});
            const auto crowds = [&](const Box& other) { return other.overlaps(box.grown(11 * vista.unit)); };
            if (!ground.contains(box) || !room.is_free(box.grown(vista.unit)) ||
                std::ranges::any_of(boxes, crowds))
                continue;
            room.take(boxes.emplace_back(box));
            stand_in(brush, mood, rota.next(), box);
        }
    }
}

void paint_landmarks(Brush& brush, const Mood& mood, const Extras& extras, const LaidMaze& maze,
                     FreeRoom& room) {
    Rota landmarks(brush, extras.landmarks);
    Rota swimmers(brush, extras.swimmers);
    if (maze.places.river && !swimmers.is_empty()) float_on_river(brush, swimmers, maze);
    bool wants_a_pond = !swimmers.is_empty() && !maze.places.river && is_underfoot(mood) && brush.one_in(2);
    for (const Box& plot : maze.places.plots) {
        const Box inside = plot.grown(maze.has_roads() ? -0.12 * maze.verge : -0.75 * maze.wall);
        room.take(inside.grown(-0.12 * inside.width()));
        if (std::exchange(wants_a_pond, false)) {
            paint_pond(brush, mood, inside);
            brush.picture(swimmers.next(), inside.grown(-0.2 * inside.width()), brush.any_way());
        } else if (!landmarks.is_empty()) {
            if (maze.has_roads() && is_underfoot(mood)) paint_glade(brush, mood, inside);
            stand_in(brush, mood, landmarks.next(),
                     inside.grown(mood.scene.ground.turf ? -0.08 * inside.width() : 0));
        }
    }
}

void paint_furnishing(Brush& brush, const Furnishing& furnishing, const LaidMaze& maze) {
    for (std::size_t room = 0; room < furnishing.in_rooms.size(); ++room) {
        const Box floor = maze.places.rooms[room].grown(-maze.verge / 2);
        const Picturing guest = furnishing.in_rooms[room];
        if (!guest) continue;
        const double inset = is_small(**guest) && floor.width() > 1.5 * maze.corridor ? 0.22 : 0.09;
        brush.picture(*guest, floor.grown(-inset * floor.width()), brush.any_way());
    }
    const double side = (maze.has_roads() ? 0.8 : 0.86) * maze.corridor;
    for (const auto& [end, spot] : furnishing.in_dead_ends)
        brush.picture(*spot, Box::around(maze.places.dead_ends[end], {side, side}), brush.any_way());
}

}  // namespace mazepress
