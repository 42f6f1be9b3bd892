#include <algorithm>

#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {
namespace {

constexpr double turf_depth = 4.2;

void paint_planks(Brush& brush, const Mood& mood, const Box& box, double breadth) {
    Path seams;
    Path alternate;
    for (int row = 0; row <= static_cast<int>(box.height() / breadth); ++row) {
        const double top = box.top + row * breadth;
        add_polyline(seams, {{box.left, top}, {box.right, top}});
        if (row % 2 == 0) add_polygon(alternate, corners_of({box.left, top, box.right, top + breadth}));
        double x = box.left + brush.between(0, 6) * breadth;
        while (x < box.right) {
            add_polyline(seams, {{x, top}, {x, top + breadth}});
            x += brush.between(5, 8) * breadth;
        }
    }
    brush.wash(alternate, lighter(mood.ground, 0.08));
    // Between roads, black seams would look like more walls.
    const bool is_tinted = !brush.is_in_colour() && mood.ground_in_black == InBlack::tint;
    brush.stroke(snapped(seams), (is_tinted ? 2 : 1) * fine_pen, darker(mood.ground, 0.3),
                 is_tinted ? InBlack::paper : InBlack::line);
}

void paint_grain(Brush& brush, const Mood& mood, const Vista& vista) {
    const Box& picture = vista.picture;
    const double top = vista.land.extent().top;
    const double depth = picture.bottom - top;
    const Grain grain = mood.scene.ground.grain;
    if (grain == Grain::strata || grain == Grain::waves) {
        const int bands = grain == Grain::strata ? 5 : 11;
        for (int band = 1; band < bands; ++band) {
            const Colour colour = grain == Grain::strata ? darker(mood.ground, 0.075 * band)
                                                         : lighter(mood.ground, 0.13 * (band % 2));
            const Path layer =
                land_under(brush, picture, top + depth * band / bands, depth / bands / 3, 40 * vista.unit);
            brush.wash(layer, colour);
            // In black ink, the layers of a ground that is cut open are there to be coloured.
            if (!brush.is_in_colour() && mood.scene.ground.turf && grain == Grain::strata)
                brush.line(layer, fine_pen, colour);
        }
    }
    if (grain == Grain::planks) paint_planks(brush, mood, vista.land.extent().grown(3), 7 * vista.unit);
    constexpr int patches = 14;
    for (int patch = 0; patch < (grain == Grain::patches ? patches : 0); ++patch) {
        const double x = brush.between(picture.left, picture.right);
        const Point centre{x, top + depth * (patch + 0.5) / patches};
        const double width = brush.between(35, 70) * vista.unit;
        brush.wash(blob_in(brush, Box::around(centre, {width, 0.5 * width})),
                   patch % 2 == 0 ? lighter(mood.ground, 0.09) : darker(mood.ground, 0.06));
    }
}

/// A band under the surface, with a scalloped underside.
void paint_turf(Brush& brush, const Mood& mood, const Vista& vista) {
    const Polyline surface = vista.land.surface(5 * vista.unit);
    Path turf;
    for (const Point at : surface) add_disc(turf, at, brush.between(1.75, 2.2) * turf_depth * vista.unit);
    brush.fill(snapped(turf), darker(mood.ground, 0.22), InBlack::nothing, {0, 1.1 * vista.unit});
    brush.shape(turf, mood.surface());
}

/// A fountain of lava, whose foot the ground will hide.
void paint_eruption(Brush& brush, const Box& box) {
    constexpr Colour lava{0.98, 0.42, 0.14};
    const Placement from_the_vent{{box.centre().x, box.bottom}, box.height()};
    Path jets;
    Path drops;
    for (const Point tip : {Point{-1.05, -0.42}, Point{-0.55, -0.72}, Point{0, -0.85}, Point{0.55, -0.72},
                            Point{1.05, -0.42}}) {
        const Point reach = tip * brush.between(0.88, 1);
        const Point root = from_the_vent(Point{0.2 * reach.x, 0});
        jets.move_to(root);
        bend_to(jets, root, from_the_vent(Point{0.3 * reach.x, reach.y - 0.2 * std::abs(reach.x)}),
                from_the_vent(reach));
        if (tip.x != 0)
            add_disc(drops, from_the_vent(Point{reach.x + (tip.x < 0 ? -0.36 : 0.36), reach.y + 0.06}),
                     0.19 * box.height());
    }
    const SharedPath fountain = snapped(jets);
    brush.stroke(fountain, 0.27 * box.height() + 2 * fine_pen, darker(lava, 0.55), InBlack::line);
    brush.stroke(fountain, 0.27 * box.height(), lava, InBlack::paper);
    brush.stroke(fountain, 0.1 * box.height(), {1, 0.82, 0.25}, InBlack::nothing);
    brush.outlined(drops, lava);
}

Path mainland_of(Brush& brush, const Vista& vista) {
    const bool is_level = vista.land.relief() == Relief::flat;
    Polyline surface = vista.land.surface((is_level ? 20 : 7) * vista.unit);
    for (Point& at : surface) at.y += brush.between(-1, 1) * (is_level ? 1.1 : 0.5) * vista.unit;
    const double bottom = vista.picture.bottom + 1;
    Path land;
    land.move_to({surface.front().x, bottom});
    flow_along(land, surface);
    land.line_to({surface.back().x, bottom});
    return land;
}

}  // namespace

std::optional<Box> eruption_in(const Mood& mood, const Vista& vista) {
    if (vista.land.relief() != Relief::peak || mood.skyline != Skyline::volcanoes) return std::nullopt;
    const double top = vista.land.extent().top;
    Polyline summit = vista.land.surface(1);
    std::erase_if(summit, [&](Point at) { return at.y > top + 2 * vista.unit; });
    if (summit.empty()) return std::nullopt;
    return standing_at({midpoint(summit.front(), summit.back()).x, top + 3 * vista.unit},
                       {50 * vista.unit, 15 * vista.unit});
}

SharedPath paint_ground(Brush& brush, const Mood& mood, const Vista& vista) {
    const Ground& ground = mood.scene.ground;
    if (const std::optional<Box> eruption = eruption_in(mood, vista)) paint_eruption(brush, *eruption);
    SharedPath land = ground.sea ? paint_coast(brush, mood, vista) : snapped(mainland_of(brush, vista));
    brush.fill(land, mood.ground, mood.ground_in_black);
    brush.within({land}, [&] {
        paint_grain(brush, mood, vista);
        if (ground.turf) paint_turf(brush, mood, vista);
    });
    // A slope needs a line to part it from the hills behind.
    const bool is_level = vista.land.relief() == Relief::flat;
    if (!brush.is_in_colour() || !is_level)
        brush.stroke(land, 1.3 * fine_pen, darker(mood.surface(), 0.3), InBlack::line);
    return land;
}

std::vector<Point> open_ground(Brush& brush, const Mood& mood, const Vista& vista, const FreeRoom& room) {
    const double pitch = 7.5 * vista.unit;
    const double clear = (brush.is_in_colour() ? 2.5 : 5) * vista.unit;
    const Box& ground = vista.land.extent();
    const double depth = (mood.scene.ground.turf ? 1.6 * turf_depth : 1.5) * vista.unit;
    std::vector<Point> places;
    for (int row = 0; row < static_cast<int>(ground.height() / pitch); ++row) {
        for (int column = 0; column <= static_cast<int>(ground.width() / pitch); ++column) {
            const double right = column + brush.between(0.1, 0.9);
            const Point at = ground.top_left() + Point{right, row + brush.between(0.1, 0.9)} * pitch;
            const Box speck = Box::around(at, {clear, clear});
            if (vista.land.holds(speck.grown(vista.unit), depth) && room.is_free(speck)) places.push_back(at);
        }
    }
    return places;
}

}  // namespace mazepress
