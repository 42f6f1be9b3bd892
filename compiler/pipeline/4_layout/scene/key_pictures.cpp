#include "compiler/pipeline/4_layout/scene/key_pictures.hpp"

#include <algorithm>

#include "compiler/pipeline/4_layout/scene/scene_panel.hpp"
#include "core/art/places.hpp"

namespace mazepress {

void draw_key_pictures(Canvas& canvas, const CarvedMaze& maze, const Fit& key) {
    const double least_side = canvas.inking() == Inking::colour ? 5 : 7.5;
    const Artwork& art = maze.plate.artwork;
    if (!art.places) return;
    const Placement placement{key.box.centre() - art.bounds.centre() * key.cell, key.cell};
    Brush brush(canvas, maze.fingerprint);
    const auto draw = [&](Picturing picture, const Box& cells, double share) {
        const Box box = placement(cells.grown(-(1 - share) / 2 * cells.width()));
        if (picture && box.width() >= least_side) brush.picture(*picture, box);
    };
    const Furnishing furnishing = furnish(maze);
    const Places& places = *art.places;
    for (std::size_t room = 0; room < places.rooms.size(); ++room)
        draw(furnishing.in_rooms[room], places.rooms[room], 0.66);
    for (std::size_t plot = 0; plot < places.plots.size(); ++plot)
        draw(furnishing.on_plots[plot], places.plots[plot], 0.8);
    if (places.bay && art.starts.empty()) {
        // The end of the route reaches a little way into the bay.
        const Point away = (places.climbs ? art.start : art.finish).gap.value().outward * 0.2;
        draw(places.climbs ? maze.plan.cast.hero : maze.plan.cast.goal, places.bay->moved(away), 0.7);
    }
    if (const Picturing sought = scene_text(canvas.pack(), maze).sought) {
        const Point at = placement(places.dead_ends[furnishing.in_dead_ends.front().first]);
        Path ring;
        add_disc(ring, at, key.cell);
        const SharedPath path = snapped(ring);
        brush.stroke(path, 3 * fine_pen, canvas.colours().route.value_or(black), InBlack::line);
        brush.fill(path, white, InBlack::paper);
        brush.picture(*sought, Box::around(at, {0.75 * key.cell, 0.75 * key.cell}));
    }
}

}  // namespace mazepress
