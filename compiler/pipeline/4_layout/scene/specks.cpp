#include <algorithm>

#include "compiler/pipeline/4_layout/scene/world.hpp"

namespace mazepress {
namespace {

constexpr Colour petal_gold{1, 0.82, 0.25};

/// The specks of one kind, which come in two colours.
class Scatter {
public:
    Scatter(Brush& brush, const Mood& mood, Speck kind) : brush_(brush), ground_(mood.ground), kind_(kind) {}

    void add(Point at, double most_size) {
        const double size = most_size * brush_.between(0.6, 1);
        Path& path = shapes_.at(brush_.one_in(2) ? 1 : 0);
        const Placement on{at, size};
        switch (kind_) {
            case Speck::pebbles:
                return add_oval(path, at, {0.85 * size, 0.55 * size}, direction(brush_.between(0.17, 0.33)));
            case Speck::dots: return add_disc(path, at, 0.3 * size);
            case Speck::stars: return add_sparkle(path, at, size);
            case Speck::bubbles: return add_disc(lines_, at, 0.6 * size);
            case Speck::leaves: return add_sprig(path, on);
            case Speck::flowers: return add_flower(path, on);
            case Speck::craters: return add_crater(on);
            case Speck::gems:
                return add_polygon(path, {on(Point{-0.22, -0.3}), on(Point{0.22, -0.3}),
                                          on(Point{0.4, -0.06}), on(Point{0, 0.38}), on(Point{-0.4, -0.06})});
            case Speck::tufts:
                for (const Point blade : {Point{-0.36, -0.16}, Point{0, -0.36}, Point{0.36, -0.16}})
                    add_polyline(lines_, {on(Point{blade.x / 3, 0.26}), on(blade)});
                return;
            case Speck::cracks:
                return add_polyline(lines_, {on(Point{-0.45, -0.1}), on(Point{-0.12, 0.12}),
                                             on(Point{0.1, -0.14}), on(Point{0.45, 0.1})});
            case Speck::ripples:
                lines_.move_to(on(Point{-0.5, -0.1}));
                bend_to(lines_, on(Point{-0.5, -0.1}), on(Point{-0.25, 0.25}), on(Point{0, -0.1}));
                return bend_to(lines_, on(Point{0, -0.1}), on(Point{0.25, 0.25}), on(Point{0.5, -0.1}));
        }
    }

    void paint() && {
        const bool is_wet = kind_ == Speck::bubbles || kind_ == Speck::ripples;
        brush_.line(lines_, 0.4, is_wet ? lighter(ground_, 0.6) : darker(ground_, 0.24));
        const std::array<Colour, 2> both = colours();
        for (std::size_t one = 0; one < both.size(); ++one) {
            if (kind_ == Speck::dots) {
                brush_.wash(shapes_.at(one), both.at(one));
            } else {
                brush_.shape(shapes_.at(one), both.at(one));
            }
        }
        brush_.shape(hearts_, petal_gold);
    }

private:
    std::array<Colour, 2> colours() const {
        switch (kind_) {
            case Speck::flowers: return {white, Colour{1, 0.62, 0.76}};
            case Speck::gems: return {Colour{0.45, 0.92, 0.95}, Colour{1, 0.58, 0.82}};
            case Speck::stars: return {white, Colour{1, 0.9, 0.45}};
            case Speck::leaves: return {darker(ground_, 0.22), mixed(ground_, {0.85, 0.95, 0.4}, 0.35)};
            default: return {lighter(ground_, 0.3), darker(ground_, 0.2)};
        }
    }

    void add_sprig(Path& path, const Placement& on) {
        const double lean = brush_.between(-0.1, 0.1);
        const Point stalk = on(direction(lean) * -0.45);
        for (const double turns : {-0.13, 0.0, 0.13})
            add_leaf(path, stalk, stalk + direction(lean + turns) * (0.95 * on.scale));
    }

    void add_flower(Path& path, const Placement& on) {
        constexpr int petals = 5;
        for (int petal = 0; petal < petals; ++petal)
            add_disc(path, on(direction(1.0 * petal / petals) * 0.23), 0.32 * on.scale);
        add_disc(hearts_, on.origin, 0.2 * on.scale);
    }

    void add_crater(const Placement& on) {
        add_oval(shapes_[0], on.origin, {on.scale, 0.66 * on.scale});
        add_oval(shapes_[1], on(Point{0, -0.04}), {0.7 * on.scale, 0.4 * on.scale});
    }

    Brush& brush_;
    Colour ground_;
    Speck kind_;
    std::array<Path, 2> shapes_;
    Path lines_;
    Path hearts_;  ///< Of flowers.
};

}  // namespace

void paint_specks(Brush& brush, const Mood& mood, std::span<const Point> places, double size) {
    constexpr double least_size_in_black = 2.6;
    const std::vector<Speck>& kinds = mood.scene.ground.specks;
    if (kinds.empty() || (!brush.is_in_colour() && size < least_size_in_black)) return;
    std::vector<Scatter> scatters;
    for (const Speck kind : kinds) scatters.emplace_back(brush, mood, kind);
    for (const Point at : places) {
        // The first kind is the commonest.
        const auto kind = static_cast<std::size_t>(brush.between(0, static_cast<double>(kinds.size())));
        scatters[brush.one_in(3) ? 0 : kind].add(at, size);
    }
    for (Scatter& scatter : scatters) std::move(scatter).paint();
}

}  // namespace mazepress
