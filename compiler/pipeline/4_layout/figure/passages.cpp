#include "compiler/pipeline/4_layout/figure/passages.hpp"

#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {
namespace {

constexpr double crowded_key_corridor = 1.6;

/// Mixed with white until it is this light.
Colour paled(const Colour& colour, double lightness) {
    if (colour.lightness() >= lightness) return colour;
    return mixed(colour, white, (lightness - colour.lightness()) / (1 - colour.lightness()));
}

void draw_roadways(Canvas& canvas, const Roads& roads, const Placement& placement, double width, double wall,
                   const Colour& kerb) {
    const auto lay = [&](const SharedPath& path, bool is_surface, Ends ends) {
        if (path)
            canvas.add(Stroke{path, placement,
                              is_surface ? std::max(width - wall, thinnest_line) : width + wall,
                              is_surface ? white : kerb, ends});
    };
    lay(roads.network, false, Ends::round);
    lay(roads.mouths.kerbs, false, Ends::flat);
    lay(roads.network, true, Ends::round);
    lay(roads.mouths.surface, true, Ends::flat);
    lay(roads.bridges.kerbs, false, Ends::flat);
    lay(roads.bridges.surface, true, Ends::flat);
}

}  // namespace

void draw_passages(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall) {
    const Artwork& art = mount.plate.artwork;
    const Palette& colours = mount.colours;
    const Colour ink = colours.wall.value_or(black);
    const bool is_crowded = art.corridor * placement.scale < crowded_key_corridor;
    const Colour line = view == View::key ? paled(ink, is_crowded ? 0.75 : 0.6) : ink;
    const Colour shade = paled(ink, palest_grey.red);
    // Between winding roads, the verge would look like one more.
    const std::optional<Colour> ground = art.roads && art.curve ? shade : colours.maze;
    if (art.ground && ground) canvas.add(Fill{{art.ground, placement}, *ground});
    if (art.voids) canvas.add(Fill{{art.voids, placement}, shade});
    if (view == View::key && art.shading)
        canvas.add(Fill{{art.shading, placement}, paled(colours.route.value_or(black), 0.5)});
    if (art.walls) canvas.stroke(art.walls, placement, wall, line);
    if (art.curve) canvas.stroke(art.curve, placement, curve_boldness * wall, line);
    if (art.roads) draw_roadways(canvas, *art.roads, placement, art.corridor * placement.scale, wall, line);
}

double overhang_of(const Artwork& art, double wall) {
    return (art.curve ? curve_boldness : 1) * wall / 2;
}

}  // namespace mazepress
