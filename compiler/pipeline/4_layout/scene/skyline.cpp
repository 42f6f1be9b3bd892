#include <algorithm>

#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {
namespace {

/// Paints one rank of the horizon. A far one is taller, and takes on the colour of the haze.
class Rank {
public:
    Rank(Brush& brush, const Mood& mood, const Vista& vista, double share_of_height, double haziness)
        : brush_(brush),
          mood_(mood),
          picture_(vista.picture),
          base_(vista.horizon + 3 * vista.unit),
          height_(share_of_height * vista.skyline + 3 * vista.unit),
          haziness_(haziness) {}

    void paint(Skyline skyline) {
        switch (skyline) {
            case Skyline::none: return;
            case Skyline::hills: return hills();
            case Skyline::mountains: return mountains({0.5, 0.53, 0.72}, std::nullopt);
            case Skyline::peaks: return mountains({0.5, 0.64, 0.84}, white);
            case Skyline::volcanoes: return volcanoes();
            case Skyline::woods: return treetops(darker(mood_.surface(), 0.1));
            case Skyline::pines: return pines();
            case Skyline::jungle: return jungle();
            case Skyline::city: return city();
            case Skyline::sea: return sea();
            case Skyline::mesas: return mesas();
            case Skyline::rocks: return rocks();
            case Skyline::ramparts: return ramparts();
            case Skyline::clouds: return treetops(white);
        }
    }

private:
    Colour seen(const Colour& colour) const { return mixed(mood_.lit(colour), mood_.haze, haziness_); }

    /// Calls `add(box)` for each of a row of things. All sizes are shares of the rank's height.
    template <class Add>
    void for_each_in_a_row(double least_height, Size widths, double pitch, Add add) {
        for (double x = picture_.left - brush_.between(0, widths.width) * height_; x < picture_.right;) {
            const double width = brush_.between(widths.width, widths.height) * height_;
            add(Box{x, base_ - brush_.between(least_height, 1) * height_, x + width, base_});
            x += pitch * width * brush_.between(0.85, 1.15);
        }
    }

    /// A point of the box, by its shares of the width from the left and of the height from the top.
    static Point in(const Box& box, double right, double down) {
        return {box.left + right * box.width(), box.top + down * box.height()};
    }

    void hills() {
        const Box above{picture_.left, picture_.top, picture_.right, base_};
        brush_.shape(land_under(brush_, above, base_ - 0.55 * height_, 0.55 * height_, 32 + height_ / 2),
                     seen(mood_.surface()));
    }

    void mountains(const Colour& rock, const std::optional<Colour>& snow) {
        for_each_in_a_row(0.62, {1.7, 2.5}, 0.66, [&](const Box& box) {
            const double summit = brush_.between(0.42, 0.58);
            const auto slope = [&](double side, double down) {
                return in(box, summit + (side - summit) * down, down);
            };
            Path body;
            add_polygon(body, {slope(0, 1), slope(0, 0), slope(1, 1)});
            brush_.shape(body, seen(rock));
            Path shade;
            add_polygon(shade,
                        {slope(0, 0), slope(1, 1), slope(0.62, 1), slope(0.45, 0.6), slope(0.7, 0.35)});
            brush_.wash(shade, seen(darker(rock, 0.14)));
            if (!snow) return;
            Path cap;
            add_polygon(cap, {slope(0, 0), slope(1, 0.34), slope(0.75, 0.28), slope(0.55, 0.42),
                              slope(0.28, 0.29), slope(0, 0.37)});
            brush_.shape(cap, seen(*snow));
        });
    }

    void volcanoes() {
        for_each_in_a_row(0.65, {1.9, 2.5}, 1.05, [&](const Box& box) {
            Path cone;
            cone.move_to(in(box, 0, 1));
            bend_to(cone, in(box, 0, 1), in(box, 0.33, 0.62), in(box, 0.42, 0));
            bend_to(cone, in(box, 0.42, 0), in(box, 0.5, 0.08), in(box, 0.58, 0));
            bend_to(cone, in(box, 0.58, 0), in(box, 0.67, 0.62), in(box, 1, 1));
            brush_.shape(cone, seen({0.55, 0.42, 0.5}));
            Path lava;
            lava.move_to(in(box, 0.42, 0));
            bend_to(lava, in(box, 0.42, 0), in(box, 0.5, 0.08), in(box, 0.58, 0));
            flow_along(lava,
                       {in(box, 0.605, 0.16), in(box, 0.59, 0.36), in(box, 0.545, 0.14), in(box, 0.5, 0.56),
                        in(box, 0.455, 0.14), in(box, 0.41, 0.32), in(box, 0.397, 0.15)});
            lava.line_to(in(box, 0.42, 0));
            brush_.shape(lava, seen({1, 0.45, 0.2}));
        });
    }

    void treetops(const Colour& colour) {
        Path crowns;
        for_each_in_a_row(0.55, {0.55, 0.95}, 0.66, [&](const Box& box) {
            add_disc(crowns, {box.centre().x, box.top + box.width() / 2}, box.width());
            add_polygon(crowns, corners_of({box.left, std::min(box.top + box.width() / 2, base_), box.right,
                                            base_ + 1}));
        });
        brush_.shape(crowns, seen(colour));
    }

    void pines() {
        Path trees;
        for_each_in_a_row(0.6, {0.5, 0.66}, 0.72, [&](const Box& box) {
            constexpr std::array tiers{Point{0.22, 0.36}, Point{0.36, 0.66}, Point{0.55, 1}};
            double top = 0;
            for (const Point tier : tiers) {
                add_polygon(
                    trees, {in(box, 0.5, top), in(box, 0.5 + tier.x, tier.y), in(box, 0.5 - tier.x, tier.y)});
                top += 0.16;
            }
        });
        brush_.shape(trees, seen({0.2, 0.55, 0.45}));
    }

    void jungle() {
        constexpr Colour green{0.16, 0.6, 0.4};
        Path palms;
        for_each_in_a_row(0.8, {0.8, 1}, 1.5, [&](const Box& box) {
            const Point crown = in(box, brush_.between(0.4, 0.6), 0.26);
            const Point half_trunk{0.03 * height_, 0};
            add_polygon(palms, {crown - half_trunk, crown + half_trunk, in(box, 0.55, 1), in(box, 0.45, 1)});
            for (const double turns : {-0.33, -0.21, -0.08, 0.08, 0.21, 0.33}) {
                const Point out = direction(turns);
                add_leaf(palms, crown, crown + Point{0.44 * out.x, 0.28 * out.y} * box.height());
            }
        });
        brush_.shape(palms, seen(green));
        height_ *= 0.55;
        treetops(green);
    }

    void city() {
        constexpr Colour stone{0.45, 0.56, 0.78};
        Path blocks;
        Path windows;
        for_each_in_a_row(0.45, {0.38, 0.62}, 1.1, [&](const Box& box) {
            const double eaves = brush_.one_in(3) ? 0.25 * box.width() : 0;
            add_polygon(blocks, {{box.left, box.top + eaves},
                                 in(box, 0.5, 0),
                                 {box.right, box.top + eaves},
                                 in(box, 1, 1),
                                 in(box, 0, 1)});
            const double pane = 0.19 * box.width();
            for (int floor = 0; floor < static_cast<int>((box.height() - eaves) / (2 * pane)); ++floor) {
                for (const double right : {0.3, 0.7})
                    add_polygon(windows, corners_of(Box::around({in(box, right, 0).x,
                                                                 box.top + eaves + (2 * floor + 1.4) * pane},
                                                                {pane, pane})));
            }
        });
        brush_.shape(blocks, seen(stone));
        brush_.shape(windows, mood_.is_dark() ? Colour{1, 0.9, 0.5} : seen(lighter(stone, 0.55)));
    }

    void sea() {
        constexpr Colour blue{0.2, 0.64, 0.9};
        const Box above{picture_.left, picture_.top, picture_.right, base_};
        const double level = base_ - 0.55 * height_;
        brush_.shape(land_under(brush_, above, level, 0.05 * height_, 6), seen(blue));
        Path crests;
        for_each_in_a_row(1, {0.25, 0.4}, 4, [&](const Box& box) {
            const Point from{box.left, level + brush_.between(0.1, 0.2) * height_};
            crests.move_to(from);
            bend_to(crests, from, from + Point{0.5, 0.22} * box.width(), from + Point{box.width(), 0});
        });
        brush_.line(crests, 0.5, lighter(seen(blue), 0.7));
    }

    void mesas() {
        const Colour rock = mixed(mood_.surface(), {0.8, 0.42, 0.3}, 0.55);
        for_each_in_a_row(0.5, {1, 1.9}, 1.25, [&](const Box& box) {
            Path butte;
            add_polygon(butte, {in(box, 0, 1), in(box, 0.2, 0.52), in(box, 0.24, 0.05), in(box, 0.3, 0),
                                in(box, 0.62, 0), in(box, 0.66, 0.24), in(box, 0.76, 0.26),
                                in(box, 0.8, 0.55), in(box, 1, 1)});
            brush_.shape(butte, seen(rock));
            Path seams;
            add_polyline(seams, {in(box, 0.26, 0.27), in(box, 0.52, 0.27)});
            add_polyline(seams, {in(box, 0.4, 0.52), in(box, 0.76, 0.52)});
            brush_.line(seams, 0.5, seen(darker(rock, 0.16)));
        });
    }

    void rocks() {
        Path spires;
        for_each_in_a_row(0.35, {0.6, 1.2}, 0.8, [&](const Box& box) {
            add_loop(spires, {in(box, -0.1, 1.2), in(box, 0.16, 0.4), in(box, 0.28, -0.04),
                              in(box, 0.66, -0.04), in(box, 0.84, 0.5), in(box, 1.1, 1.2)});
        });
        brush_.shape(spires, seen(mixed(mood_.surface(), darker(mood_.haze, 0.3), 0.75)));
    }

    void ramparts() {
        constexpr Colour stone{0.66, 0.64, 0.78};
        Path wall;
        const double top = base_ - 0.42 * height_;
        add_polygon(wall, corners_of({picture_.left - 1, top, picture_.right + 1, base_}));
        const double merlon = 0.12 * height_;
        for (int one = 0; one <= static_cast<int>(picture_.width() / (2 * merlon)); ++one)
            add_polygon(wall, corners_of(Box::around({picture_.left + 2 * merlon * one, top},
                                                     {merlon, 1.4 * merlon})));
        brush_.shape(wall, seen(stone));
        for_each_in_a_row(0.85, {0.34, 0.42}, 5, [&](const Box& box) {
            Path tower;
            add_polygon(tower, {in(box, 0, 0.36), in(box, 1, 0.36), in(box, 1, 1), in(box, 0, 1)});
            brush_.shape(tower, seen(lighter(stone, 0.2)));
            Path roof;
            add_polygon(roof, {in(box, 0.5, 0), in(box, 1.18, 0.38), in(box, -0.18, 0.38)});
            add_oval(roof, in(box, 0.5, 0.56), {0.26 * box.width(), 0.14 * box.height()});
            brush_.shape(roof, seen({0.75, 0.35, 0.5}));
        });
    }

    Brush& brush_;
    const Mood& mood_;
    Box picture_;
    double base_;
    double height_;
    double haziness_;
};

}  // namespace

void paint_skyline(Brush& brush, const Mood& mood, const Vista& vista) {
    const Skyline far = mood.skyline;
    if (far == Skyline::none) return;
    const bool is_built = far == Skyline::city || far == Skyline::ramparts;
    const bool is_stony = far == Skyline::mountains || far == Skyline::peaks || far == Skyline::volcanoes ||
                          far == Skyline::mesas;
    const bool comes_twice = !is_built && !is_stony;
    // In black ink nothing fades with distance, so a second rank of trees would only be a tangle.
    const bool is_single =
        comes_twice && !brush.is_in_colour() && far != Skyline::hills && far != Skyline::sea;
    Rank(brush, mood, vista, is_single ? 0.75 : 0.95, comes_twice ? 0.58 : 0.38).paint(far);
    if (!is_single)
        Rank(brush, mood, vista, comes_twice ? 0.58 : 0.24, 0.26).paint(comes_twice ? far : Skyline::hills);
}

}  // namespace mazepress
