#include <algorithm>

#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {
namespace {

constexpr Colour beach_sand{0.97, 0.87, 0.62};

/// In black ink, the rim is white with a line outside it.
void paint_rim(Brush& brush, const SharedPath& outline, double width, const Colour& colour,
               const Colour& edge) {
    brush.stroke(outline, width + 2 * fine_pen, edge, InBlack::line);
    brush.stroke(outline, width, colour, InBlack::paper);
}

SharedPath paint_island(Brush& brush, const Mood& mood, const Vista& vista, const Colour& sea) {
    Polyline shore = vista.land.shore(11 * vista.unit);
    for (Point& at : shore) at = at + direction(brush.between(0, 1)) * (1.7 * vista.unit);
    Path path;
    add_loop(path, shore);
    SharedPath land = snapped(path);
    brush.stroke(land, 9 * vista.unit, lighter(sea, 0.4), InBlack::nothing);
    paint_rim(brush, land, 5.2 * vista.unit, mood.lit(beach_sand), white);
    return land;
}

/// A rail on posts, which the hull hides the foot of.
void paint_rail(Brush& brush, const Vista& vista, const Colour& wood) {
    const Point up{0, -5.2 * vista.unit};
    const Polyline deck = vista.land.surface(7 * vista.unit);
    Path rail;
    for (std::size_t post = 1; post < deck.size(); ++post) {
        const Point run = deck[post] - deck[post - 1];
        if (std::abs(run.y) > run.x) continue;
        add_polyline(rail, {deck[post - 1], deck[post - 1] + up, deck[post] + up, deck[post]});
    }
    paint_rim(brush, snapped(rail), 1.1 * vista.unit, wood, darker(wood, 0.55));
}

SharedPath paint_hull(Brush& brush, const Mood& mood, const Vista& vista, const Colour& sea) {
    Path path;
    add_loop(path, vista.land.shore(5 * vista.unit));
    SharedPath hull = snapped(path);
    const Box& picture = vista.picture;
    brush.within({box_path({picture.left, vista.horizon + 4 * vista.unit, picture.right, picture.bottom})},
                 [&] {
                     brush.stroke(hull, 10 * vista.unit, lighter(sea, 0.4), InBlack::nothing);
                     brush.stroke(hull, 6.5 * vista.unit, white, InBlack::nothing);
                 });
    const Colour wood = darker(mood.ground, 0.25);
    paint_rail(brush, vista, lighter(mood.ground, 0.15));
    paint_rim(brush, hull, 3.6 * vista.unit, wood, darker(wood, 0.55));
    return hull;
}

}  // namespace

void paint_ripples(Brush& brush, const Box& box, double size, const Colour& water) {
    Path ripples;
    const int count = static_cast<int>(box.width() * box.height() / (12 * size * size));
    for (int one = 0; one < count; ++one) {
        const double x = brush.between(box.left, box.right - 2 * size);
        Point from{x, brush.between(box.top, box.bottom)};
        ripples.move_to(from);
        for (int dip = 0; dip < 2; ++dip) {
            bend_to(ripples, from, from + Point{0.5, 0.5} * size, from + Point{size, 0});
            from.x += size;
        }
    }
    brush.line(ripples, 0.45, lighter(water, 0.7));
}

SharedPath paint_coast(Brush& brush, const Mood& mood, const Vista& vista) {
    const Colour sea = mood.lit(mood.scene.ground.sea.value());
    const Box& picture = vista.picture;
    const Box water{picture.left - 1, vista.horizon, picture.right + 1, picture.bottom + 1};
    brush.fill(box_path(water), sea, InBlack::paper);
    paint_ripples(brush, water, 2.6 * vista.unit, sea);
    return (mood.is_a_ship() ? paint_hull : paint_island)(brush, mood, vista, sea);
}

void paint_pond(Brush& brush, const Mood& mood, const Box& box) {
    const Colour water = mood.lit(mood.scene.ground.water);
    const double bank = 0.05 * box.width();
    const SharedPath pond = snapped(blob_in(brush, box.grown(-bank)));
    paint_rim(brush, pond, 2 * bank, lighter(mood.ground, 0.4), lighter(mood.ground, 0.4));
    brush.fill(pond, water, InBlack::paper);
    brush.stroke(pond, fine_pen, darker(water, 0.25), InBlack::line);
    paint_ripples(brush, box.grown(-0.2 * box.width()), 0.07 * box.width(), water);
}

void paint_river(Brush& brush, const Mood& mood, const Box& box, double bank) {
    const Colour water = mood.lit(mood.scene.ground.water);
    const Polyline upper = wave_over(brush, box, box.top, bank, 16);
    Polyline lower = wave_over(brush, box, box.bottom, bank, 16);
    std::ranges::reverse(lower);
    Path path;
    path.move_to(lower.back());
    flow_along(path, upper);
    flow_along(path, lower);
    const SharedPath river = snapped(path);
    brush.stroke(river, 2 * bank, lighter(mood.ground, 0.4), InBlack::nothing);
    brush.fill(river, water, InBlack::tint);
    brush.stroke(river, fine_pen, darker(water, 0.25), InBlack::line);
    paint_ripples(brush, box.inset(0, 0.22 * box.height()), 0.13 * box.height(), water);
}

}  // namespace mazepress
