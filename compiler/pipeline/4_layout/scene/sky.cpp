#include <algorithm>

#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {
namespace {

constexpr Colour sunshine{1, 0.85, 0.25};
constexpr Colour moonlight{1, 0.96, 0.75};

class SkyPainter {
public:
    SkyPainter(Brush& brush, const Mood& mood, const Vista& vista, FreeRoom& room)
        : brush_(brush),
          mood_(mood),
          unit_(vista.unit),
          sky_{vista.picture.left, vista.picture.top, vista.picture.right, vista.horizon},
          high_sky_{sky_.left, sky_.top, sky_.right, vista.horizon - 0.45 * vista.skyline},
          room_(room) {}

    void paint() {
        paint_gradient();
        if (mood_.light == Light::underwater) return paint_water();
        if (mood_.weather == Weather::rainbow) paint_rainbow();
        if (mood_.light != Light::space && mood_.weather != Weather::rain) paint_orb();
        if (mood_.weather != Weather::clear) paint_clouds();
        if (mood_.is_dark()) paint_stars();
        paint_weather();
    }

private:
    Colour sky_at(double y) const {
        return mixed(mood_.zenith, mood_.haze, std::clamp((y - sky_.top) / sky_.height(), 0.0, 1.0));
    }

    /// Flat bands stand in for a gradient. Each runs on under the rest, so no gap shows between them.
    void paint_gradient() {
        constexpr int bands = 24;
        for (int band = 0; band < bands; ++band) {
            const double top = sky_.top + sky_.height() * band / bands;
            const double bottom = top + 2 * sky_.height() / bands + 6 * unit_;
            brush_.fill(box_path({sky_.left - 1, top - (band == 0 ? 1 : 0), sky_.right + 1, bottom}),
                        sky_at(top + sky_.height() / bands / 2), InBlack::nothing);
        }
    }

    /// Takes a free place of this size within the box, if a few tries find one.
    std::optional<Box> take_place(Size size, const Box& within, int tries = 24) {
        for (; tries > 0; --tries) {
            const double x = brush_.between(within.left, within.right);
            const Box box = Box::around({x, brush_.between(within.top, within.bottom)}, size);
            if (!room_.is_free(box.grown(1.6 * unit_))) continue;
            room_.take(box);
            return box;
        }
        return std::nullopt;
    }

    /// Calls `add(centre)` for up to so many small things in each 1000 square millimetres of a Letter page's
    /// sky.
    template <class Add>
    void sprinkle(double density, double size, Add add) {
        const int count = static_cast<int>(density * sky_.width() * sky_.height() / (1000 * unit_ * unit_));
        for (int one = 0; one < count; ++one) {
            const double x = brush_.between(sky_.left, sky_.right);
            const Point at{x, brush_.between(sky_.top, sky_.bottom)};
            if (room_.is_free(Box::around(at, {size * unit_ + 1, size * unit_ + 1}))) add(at);
        }
    }

    void paint_orb() {
        const double width = (mood_.light == Light::sunset ? 17 : 14) * unit_;
        const std::optional<Box> box = take_place({width, width}, high_sky_);
        if (!box) return;
        const Point centre = box->centre();
        const Colour colour = mood_.is_dark() ? moonlight : sunshine;
        Path glow;
        add_disc(glow, centre, width);
        brush_.wash(glow, mixed(sky_at(centre.y), lighter(colour, 0.5), mood_.is_dark() ? 0.16 : 0.45));
        Path orb;
        add_disc(orb, centre, 0.66 * width);
        brush_.shape(orb, colour);
        Path marks;
        if (mood_.is_dark()) {
            for (const Point crater : {Point{-0.12, -0.08}, Point{0.13, 0.04}, Point{-0.03, 0.17}})
                add_disc(marks, centre + crater * width, (0.12 + crater.x / 4) * width);
            return brush_.shape(marks, darker(colour, 0.12));
        }
        constexpr int rays = 12;
        for (int ray = 0; ray < rays; ++ray) {
            const Point out = direction(1.0 * ray / rays) * width;
            add_polyline(marks, {centre + out * 0.4, centre + out * 0.49});
        }
        brush_.line(marks, 0.7 * unit_, colour);
    }

    void paint_clouds() {
        // In black ink, only clouds keep the sky from being bare paper.
        const double sky_for_each = brush_.is_in_colour() ? 3400 : 1700;
        const Colour colour = mood_.is_dark()
                                  ? lighter(mood_.haze, 0.15)
                                  : mixed(white, mood_.zenith, mood_.weather == Weather::rain ? 0.25 : 0);
        const int count = 1 + static_cast<int>(sky_.width() * sky_.height() / (sky_for_each * unit_ * unit_));
        for (int cloud = 0; cloud < count; ++cloud) {
            const double width = brush_.between(12, 24) * unit_;
            const std::optional<Box> box = take_place({width, 0.42 * width}, high_sky_);
            if (!box) continue;
            room_.take(box->inset(-0.4 * width, -0.25 * width));
            Path path;
            add_cloud(path, *box);
            brush_.shape(path, colour);
        }
    }

    /// It stands behind the skyline, and is no higher, so that it is never behind the words.
    void paint_rainbow() {
        constexpr std::array colours{Colour{1, 0.48, 0.48}, Colour{1, 0.72, 0.36},
                                     Colour{1, 0.92, 0.45}, Colour{0.55, 0.87, 0.55},
                                     Colour{0.5, 0.72, 1},  Colour{0.75, 0.6, 0.96}};
        const double height = (sky_.bottom - high_sky_.bottom) / 0.45;
        const double band = height / 14;
        const Point centre{sky_.left + brush_.between(0.4, 0.6) * sky_.width(), sky_.bottom + 0.5 * height};
        double radius = 1.5 * height - band / 2;
        for (const Colour& colour : colours) {
            Path bow;
            add_oval(bow, centre, {2 * radius + height / 2, 2 * radius});
            const SharedPath path = snapped(bow);
            if (!brush_.is_in_colour()) brush_.stroke(path, band + fine_pen, black, InBlack::line);
            brush_.stroke(path, band + (brush_.is_in_colour() ? 0.1 : -fine_pen), colour, InBlack::paper);
            radius -= band;
        }
    }

    void paint_stars() {
        Path sparkles;
        Path dots;
        sprinkle(3.5, 4, [&](Point at) { add_sparkle(sparkles, at, brush_.between(2.4, 4.4) * unit_); });
        sprinkle(12, 1, [&](Point at) { add_dot(dots, at); });
        brush_.stroke(snapped(dots), 0.55 * unit_, moonlight, InBlack::line);
        brush_.shape(sparkles, moonlight);
    }

    void paint_weather() {
        Path path;
        if (mood_.weather == Weather::rain) {
            sprinkle(14, 3, [&](Point at) {
                add_polyline(path, {at + Point{0.4, -1.2} * unit_, at - Point{0.4, -1.2} * unit_});
            });
            brush_.line(path, 0.45 * unit_, darker(mood_.zenith, 0.15));
        } else if (mood_.weather == Weather::snow) {
            sprinkle(14, 2, [&](Point at) { add_disc(path, at, brush_.between(0.9, 1.9) * unit_); });
            brush_.shape(path, white);
        } else if (mood_.weather == Weather::leaves) {
            sprinkle(4, 6, [&](Point at) {
                const Point half = direction(brush_.between(0, 1)) * (2.1 * unit_);
                add_leaf(path, at - half, at + half);
            });
            brush_.shape(path, {0.93, 0.5, 0.16});
        } else if (mood_.weather == Weather::hearts) {
            sprinkle(4, 5, [&](Point at) { add_heart(path, at, brush_.between(2.6, 4.8) * unit_); });
            brush_.shape(path, {0.97, 0.4, 0.58});
        }
    }

    void paint_water() {
        constexpr int beams = 7;
        // Each beam is cut into slices, so that it fades as the water behind it darkens.
        constexpr int slices = 8;
        for (int slice = 0; slice < slices; ++slice) {
            Path light;
            const auto at = [&](double share, int step) {
                const double depth = 1.0 * step / slices;
                return Point{sky_.centre().x + (share - 0.5) * sky_.width() * (0.85 + 0.4 * depth),
                             sky_.top + depth * sky_.height()};
            };
            for (int beam = 0; beam < beams; ++beam) {
                const double left = (beam + 0.3) / beams;
                const double right = left + (beam % 2 == 0 ? 0.5 : 0.3) / beams;
                add_polygon(light,
                            {at(left, slice), at(right, slice), at(right, slice + 1), at(left, slice + 1)});
            }
            brush_.wash(light, lighter(sky_at(midpoint(at(0, slice), at(0, slice + 1)).y), 0.2));
        }
        Path bubbles;
        sprinkle(7, 4, [&](Point at) { add_disc(bubbles, at, brush_.between(1.2, 3.4) * unit_); });
        brush_.line(bubbles, 0.4 * unit_, white);
    }

    Brush& brush_;
    const Mood& mood_;
    double unit_;
    Box sky_;
    Box high_sky_;
    FreeRoom& room_;
};

}  // namespace

void paint_sky(Brush& brush, const Mood& mood, const Vista& vista, FreeRoom& room) {
    SkyPainter(brush, mood, vista, room).paint();
}

}  // namespace mazepress
