#include <algorithm>

#include "compiler/pipeline/4_layout/figure/legibility.hpp"
#include "compiler/pipeline/4_layout/figure/marks.hpp"

namespace mazepress {
namespace {

bool is_in_a_scene(const Mount& mount) {
    return mount.planned && mount.planned->tale;
}

/// Each family has a hue. Its door is darker than its key, so that the white emblem shows.
void draw_in_hues(Canvas& canvas, std::span<const Token> tokens, std::span<const LaidToken> laid,
                  const Placement& placement) {
    constexpr std::array hues{Colour{1, 0.76, 0.12}, Colour{0.96, 0.3, 0.38}, Colour{0.25, 0.76, 0.33},
                              Colour{0.22, 0.58, 1}, Colour{0.72, 0.42, 0.96}};
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const Colour& hue = hues.at(token.family);
        const Colour edge = mixed(hue, black, 0.65);
        const Colour body = token.barred.empty() ? hue : mixed(hue, black, 0.14);
        if (laid[index].bar.steps() > 0)
            canvas.stroke(kept(Path(laid[index].bar)), placement, bead_width * placement.scale, edge);
        const SharedPath ink = kept(token.ink.transformed(laid[index].frame));
        canvas.stroke(ink, placement, 2 * thinnest_line, edge);
        canvas.add(Fill{{ink, placement}, body});
    }
}

void draw_in_one_ink(Canvas& canvas, const Mount& mount, View view, std::span<const LaidToken> laid,
                     const Placement& placement, const Pens& pens) {
    Path inks;
    Path chains;
    for (std::size_t index = 0; index < laid.size(); ++index) {
        inks.append(mount.plate.artwork.tokens[index].ink.transformed(laid[index].frame), {});
        chains.append(laid[index].bar, {});
    }
    const Colour colour = (view == View::key ? mount.colours.wall : mount.colours.route).value_or(black);
    const SharedPath ink = kept(std::move(inks));
    // A white edge parts the tokens from a key's route.
    const double edge = std::max(thinnest_line, 2 * pens.gap * placement.scale);
    if (view == View::key) canvas.stroke(ink, placement, edge, white);
    if (chains.steps() > 0) {
        const SharedPath chain = kept(std::move(chains));
        if (view == View::key) canvas.stroke(chain, placement, bead_width * placement.scale + edge, white);
        canvas.stroke(chain, placement, bead_width * placement.scale, colour);
    }
    canvas.add(Fill{{ink, placement}, colour});
}

/// A theme's picture stands in for each token, in the largest square that has room there.
void draw_prizes(Canvas& canvas, const Mount& mount, const Placement& placement, const Pens& pens,
                 std::span<const Keepout> keepouts) {
    constexpr Box square{-0.86, -0.86, 0.86, 0.86};
    const Setting<PictureName>& name = mount.cast.prize->picture;
    std::vector<Token> tokens = mount.plate.artwork.tokens;
    for (Token& token : tokens) token.ink = *box_path(square);
    for (const LaidToken& laid : lay_tokens(tokens, mount.plate.artwork, pens, keepouts)) {
        const Box box = placement(laid.frame(square));
        const Illustration& picture = is_in_a_scene(mount) ? canvas.scene_picture_of(*name, box.width())
                                                           : canvas.picture_of(*name, unbounded, box.width());
        check_resolution(canvas, name, picture, box.width());
        canvas.illustrate(picture, box);
    }
}

/// The place in `room` that is nearest to `wanted` and at least `apart` from those that are taken.
Point free_place_near(Point wanted, const Box& room, const std::vector<Point>& taken, double apart) {
    const auto within_room = [&](Point at) {
        return Point{std::min(std::max(at.x, room.left), room.right),
                     std::min(std::max(at.y, room.top), room.bottom)};
    };
    constexpr int most_steps = 12;
    for (int step = 0; step <= most_steps; ++step) {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Point at = within_room(wanted + way * (step * apart / 4));
            if (std::ranges::all_of(taken, [&](Point other) { return length(other - at) >= apart; }))
                return at;
        }
    }
    return within_room(wanted);
}

void draw_leg_numbers(Canvas& canvas, const Artwork& art, const Placement& placement) {
    const double size = std::clamp(0.72 * placement.scale, 7 * point, 12 * point);
    const double diameter = 1.15 * size + 2 * thinnest_line;
    const Box room = placement(art.bounds).grown(-diameter / 2);
    std::vector<Point> taken;
    for (std::size_t leg = 0; leg < art.legs.size(); ++leg) {
        Block number = canvas.set_clipped({std::to_string(leg + 1)}, style::label, unbounded);
        Line& line = number.lines.front();
        // On a small key, a number would otherwise cover another, or stand out into the margin.
        const Point centre = free_place_near(placement(art.legs[leg]), room, taken, diameter);
        taken.push_back(centre);
        const Point origin = centre - line.ink.centre() * size;
        canvas.disc(centre, diameter);
        canvas.disc(centre, diameter - 2 * thinnest_line, white);
        canvas.text(std::move(line), origin, size);
    }
}

}  // namespace

double draw_tokens(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall,
                   std::span<const Keepout> keepouts) {
    const Artwork& art = mount.plate.artwork;
    const Pens pens = pens_for(mount.plate.artwork, placement.scale, wall);
    double least_emblem = unbounded;
    if (art.tokens.empty()) return least_emblem;
    constexpr double least_key_cell_for_prizes = 4;
    if (mount.cast.prize && (view == View::puzzle || placement.scale >= least_key_cell_for_prizes)) {
        draw_prizes(canvas, mount, placement, pens, keepouts);
        return least_emblem;
    }
    const std::vector<LaidToken> laid = lay_tokens(art.tokens, art, pens, keepouts);
    if (is_in_a_scene(mount) && view == View::puzzle && canvas.inking() == Inking::colour) {
        draw_in_hues(canvas, art.tokens, laid, placement);
    } else {
        draw_in_one_ink(canvas, mount, view, laid, placement, pens);
    }
    Path cutouts;
    for (std::size_t index = 0; index < laid.size(); ++index) {
        const Token& token = art.tokens[index];
        cutouts.append(token.cutout.transformed(laid[index].frame), {});
        if (token.emblem > 0)
            least_emblem = std::min(least_emblem, token.emblem * laid[index].frame.scale() * placement.scale);
    }
    if (cutouts.steps() > 0) canvas.add(Fill{{kept(std::move(cutouts)), placement}, white});
    if (view == View::key) draw_leg_numbers(canvas, art, placement);
    return least_emblem;
}

}  // namespace mazepress
