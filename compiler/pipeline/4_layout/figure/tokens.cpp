#include "compiler/pipeline/4_layout/figure/tokens.hpp"

#include "compiler/pipeline/4_layout/figure/legibility.hpp"

namespace mazepress {
namespace {

void draw_prizes(Canvas& canvas, const Mount& mount, const Placement& placement, double wall) {
    const double for_corners = mount.plate.has_square_cells ? 0.05 : 0.1;
    const Setting<PictureName>& name = mount.cast.prize->picture;
    for (const Box& place : mount.plate.artwork.tokens.prizes) {
        // A picture has corners, which a token has not.
        const Box box = placement(place.grown(-for_corners * place.width()))
                            .grown(-std::min(wall / 3, 0.05 * placement.scale));
        const Illustration& picture = canvas.picture_of(*name, unbounded, box.width());
        check_resolution(canvas, name, picture, box.width());
        canvas.illustrate(picture, box);
    }
}

void draw_leg_numbers(Canvas& canvas, const Artwork& art, const Placement& placement) {
    const double size = std::clamp(0.72 * placement.scale, 7 * point, 12 * point);
    const double diameter = 1.15 * size + 2 * thinnest_line;
    const Box room = placement(art.bounds).grown(-diameter / 2);
    for (std::size_t leg = 0; leg < art.legs.size(); ++leg) {
        Block number = canvas.set_clipped({std::to_string(leg + 1)}, style::label, unbounded);
        Line& line = number.lines.front();
        // On a small key, one by the rim would otherwise stand out into the margin.
        const Point wanted = placement(art.legs[leg]);
        const Point centre{std::min(std::max(wanted.x, room.left), room.right),
                           std::min(std::max(wanted.y, room.top), room.bottom)};
        const Point origin = centre - line.ink.centre() * size;
        canvas.disc(centre, diameter);
        canvas.disc(centre, diameter - 2 * thinnest_line, white);
        canvas.text(std::move(line), origin, size);
    }
}

}  // namespace

void draw_tokens(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall) {
    const Artwork& art = mount.plate.artwork;
    const Tokens& tokens = art.tokens;
    if (view == View::puzzle && mount.cast.prize) return draw_prizes(canvas, mount, placement, wall);
    if (!tokens.ink) return;
    const Palette& colours = mount.colours;
    // A pale edge parts it from a key's route.
    if (view == View::key)
        canvas.stroke(tokens.ink, placement, std::max(thinnest_line, 0.12 * placement.scale), white);
    canvas.add(
        Fill{{tokens.ink, placement}, (view == View::key ? colours.wall : colours.route).value_or(black)});
    if (tokens.cutouts) canvas.add(Fill{{tokens.cutouts, placement}, white});
    if (view == View::key) draw_leg_numbers(canvas, art, placement);
}

}  // namespace mazepress
