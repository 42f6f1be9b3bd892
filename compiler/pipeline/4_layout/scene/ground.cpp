#include <algorithm>

#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {
namespace {

constexpr Colour sand{0.97, 0.87, 0.62};
constexpr double turf_depth = 4.2;

/// A line that waves about `level`, and runs past both sides of the picture.
Polyline wave_over(Brush& brush, const Box& picture, double level, double height, double pitch) {
    Polyline crests;
    double side = brush.one_in(2) ? 1 : -1;
    double x = picture.left - brush.between(1, 2) * pitch;
    while (crests.empty() || crests.back().x < picture.right + pitch) {
        crests.push_back({x, level + side * height * brush.between(0.35, 1)});
        x += pitch * brush.between(0.75, 1.3);
        side = -side;
    }
    return crests;
}

/// A rounded box whose sides wander in and out.
Path shore_round(Brush& brush, const Box& box, double wander, double pitch) {
    const Polyline corners = corners_of(box);
    Polyline points;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Point run = corners[(side + 1) % 4] - corners[side];
        const int steps = std::max(2, static_cast<int>(length(run) / pitch));
        for (int step = 0; step < steps; ++step)
            points.push_back(corners[side] + run * (1.0 * step / steps) +
                             across(unit(run)) * (step == 0 ? 0 : wander * brush.between(-1, 1)));
    }
    Path path;
    add_loop(path, points);
    return path;
}

/// An uneven oval in the box.
Path blob_in(Brush& brush, const Box& box) {
    constexpr int corners = 7;
    const double turn = brush.between(0, 1);
    Polyline points;
    for (int corner = 0; corner < corners; ++corner) {
        const Point out = direction(turn + 1.0 * corner / corners) * brush.between(0.48, 0.6);
        points.push_back(box.centre() + Point{out.x * box.width(), out.y * box.height()});
    }
    Path path;
    add_loop(path, points);
    return path;
}

void add_ripples(Brush& brush, const Box& box, double size, const Colour& water) {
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

void paint_grain(Brush& brush, const Mood& mood, const Vista& vista) {
    const Box& picture = vista.picture;
    const double depth = picture.bottom - vista.horizon;
    const Grain grain = mood.scene.ground.grain;
    if (grain == Grain::strata || grain == Grain::waves) {
        const int bands = grain == Grain::strata ? 5 : 11;
        for (int band = 1; band < bands; ++band) {
            const Colour colour = grain == Grain::strata ? darker(mood.ground, 0.075 * band)
                                                         : lighter(mood.ground, 0.13 * (band % 2));
            brush.wash(land_under(brush, picture, vista.horizon + depth * band / bands, depth / bands / 3,
                                  40 * vista.unit),
                       colour);
        }
    }
    constexpr int patches = 14;
    for (int patch = 0; patch < (grain == Grain::patches ? patches : 0); ++patch) {
        const double x = brush.between(picture.left, picture.right);
        const Point centre{x, vista.horizon + depth * (patch + 0.5) / patches};
        const double width = brush.between(35, 70) * vista.unit;
        brush.wash(blob_in(brush, Box::around(centre, {width, 0.5 * width})),
                   patch % 2 == 0 ? lighter(mood.ground, 0.09) : darker(mood.ground, 0.06));
    }
}

/// A band with a scalloped underside.
void paint_turf(Brush& brush, const Mood& mood, const Vista& vista) {
    const Box& picture = vista.picture;
    const double level = vista.horizon + (turf_depth - 1) * vista.unit;
    Path turf;
    Point from{picture.left - 1, level};
    turf.move_to({from.x, vista.horizon - 4 * vista.unit});
    turf.line_to(from);
    while (from.x < picture.right + 1) {
        const Point to = from + Point{brush.between(3.5, 7) * vista.unit, 0};
        bend_to(turf, from, midpoint(from, to) + Point{0, 0.45 * (to.x - from.x)}, to);
        from = to;
    }
    turf.line_to({from.x, vista.horizon - 4 * vista.unit});
    const SharedPath path = snapped(turf);
    brush.fill(path, darker(mood.ground, 0.22), InBlack::nothing, {0, 1.1 * vista.unit});
    brush.fill(path, mood.surface(), InBlack::paper);
    if (!brush.is_in_colour()) brush.stroke(path, fine_pen, black, InBlack::line);
}

SharedPath paint_island(Brush& brush, const Mood& mood, const Vista& vista) {
    const Colour sea = mood.lit(mood.scene.ground.sea.value());
    const Box& picture = vista.picture;
    const Box water{picture.left - 1, vista.horizon, picture.right + 1, picture.bottom + 1};
    brush.fill(box_path(water), sea, InBlack::paper);
    add_ripples(brush, water, 2.2 * vista.unit, sea);
    SharedPath land = snapped(shore_round(brush, vista.island, 2.4 * vista.unit, 13 * vista.unit));
    brush.stroke(land, 8 * vista.unit, lighter(sea, 0.4), InBlack::nothing);
    brush.stroke(land, 5.4 * vista.unit, white, InBlack::nothing);
    if (!brush.is_in_colour()) brush.stroke(land, 4.4 * vista.unit + 2 * fine_pen, black, InBlack::line);
    brush.stroke(land, 4.4 * vista.unit, mood.lit(sand), InBlack::paper);
    return land;
}

}  // namespace

Path land_under(Brush& brush, const Box& picture, double level, double height, double pitch) {
    const Polyline crests = wave_over(brush, picture, level, height, pitch);
    Path land;
    land.move_to({crests.front().x, picture.bottom + 1});
    flow_along(land, crests);
    land.line_to({crests.back().x, picture.bottom + 1});
    return land;
}

SharedPath paint_ground(Brush& brush, const Mood& mood, const Vista& vista) {
    const Ground& ground = mood.scene.ground;
    SharedPath land =
        ground.sea
            ? paint_island(brush, mood, vista)
            : snapped(land_under(brush, vista.picture, vista.horizon, 1.1 * vista.unit, 22 * vista.unit));
    // Among walls it is the walls that are grey, and among passages the ground.
    const InBlack tone = mood.scene.material.style == PassageStyle::roads ? InBlack::tint : InBlack::paper;
    brush.fill(land, mood.ground, tone);
    brush.within({land}, [&] {
        paint_grain(brush, mood, vista);
        if (ground.turf) paint_turf(brush, mood, vista);
    });
    if (!brush.is_in_colour()) brush.stroke(land, fine_pen, black, InBlack::line);
    return land;
}

std::vector<Point> open_ground(Brush& brush, const Mood& mood, const Vista& vista, const FreeRoom& room) {
    const double pitch = 7.5 * vista.unit;
    const Box ground = mood.scene.ground.sea
                           ? vista.island.grown(-2 * vista.unit)
                           : Box{vista.picture.left + 1.5,
                                 vista.horizon + (mood.scene.ground.turf ? 2 * turf_depth : 2) * vista.unit,
                                 vista.picture.right - 1.5, vista.picture.bottom - 1.5};
    std::vector<Point> places;
    for (int row = 0; row < static_cast<int>(ground.height() / pitch); ++row) {
        for (int column = 0; column <= static_cast<int>(ground.width() / pitch); ++column) {
            const double right = column + brush.between(0.1, 0.9);
            const Point at = ground.top_left() + Point{right, row + brush.between(0.1, 0.9)} * pitch;
            const Box speck = Box::around(at, {2.5 * vista.unit, 2.5 * vista.unit});
            if (ground.contains(speck) && room.is_free(speck)) places.push_back(at);
        }
    }
    return places;
}

void paint_glade(Brush& brush, const Mood& mood, const Box& box) {
    brush.wash(blob_in(brush, box), lighter(mood.ground, mood.ground.lightness() < 0.55 ? 0.22 : 0.14));
}

void paint_pond(Brush& brush, const Mood& mood, const Box& box) {
    const Colour water = mood.lit(mood.scene.ground.water);
    const double bank = 0.05 * box.width();
    const SharedPath pond = snapped(blob_in(brush, box.grown(-bank)));
    brush.stroke(pond, 2 * bank, mood.lit(sand), InBlack::nothing);
    brush.fill(pond, water, InBlack::paper);
    brush.stroke(pond, fine_pen, darker(water, 0.25), InBlack::line);
    add_ripples(brush, box.grown(-0.2 * box.width()), 0.07 * box.width(), water);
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
    brush.stroke(river, 2 * bank, mood.lit(sand), InBlack::nothing);
    brush.fill(river, water, InBlack::paper);
    brush.stroke(river, fine_pen, darker(water, 0.25), InBlack::line);
    add_ripples(brush, box.inset(0, 0.22 * box.height()), 0.13 * box.height(), water);
}

}  // namespace mazepress
