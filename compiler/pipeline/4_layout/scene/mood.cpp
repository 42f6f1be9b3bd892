#include "compiler/pipeline/4_layout/scene/mood.hpp"

namespace mazepress {
namespace {

struct Lighting {
    Colour zenith;
    Colour haze;
    Colour cast;
    double cast_share;
    std::array<Colour, 3> titles;
};

constexpr Colour rgb(unsigned hex) {
    return {(hex >> 16U) / 255.0, (hex >> 8U & 255U) / 255.0, (hex & 255U) / 255.0};
}

/// In the order of Light.
constexpr auto lightings = std::to_array<Lighting>({
    {rgb(0x7ecbf5), rgb(0xdff4fd), white, 0, {rgb(0xd8322c), rgb(0x1d4fa8), rgb(0xc2490a)}},
    {rgb(0x9fd8f5), rgb(0xfff3cf), rgb(0xffe9a0), 0.06, {rgb(0xd2401a), rgb(0x6a35a8), rgb(0x15744a)}},
    {rgb(0xf9a7a0), rgb(0xffe9a6), rgb(0xff9a50), 0.1, {rgb(0x8f1f4f), rgb(0x5a2a94), rgb(0xa82a14)}},
    {rgb(0x1c2660), rgb(0x5657a8), rgb(0x2c3480), 0.24, {rgb(0xffd93d), rgb(0xffc247), rgb(0xffe97a)}},
    {rgb(0xcdb9f7), rgb(0xffe4f0), rgb(0xffb0e0), 0.06, {rgb(0x6a2bb0), rgb(0xc2187a), rgb(0x4a3ab8)}},
    {rgb(0xa3cdee), rgb(0xf0f7fd), rgb(0xcfe4ff), 0.06, {rgb(0xcc2a35), rgb(0x1d4fa8), rgb(0x0f6f78)}},
    {rgb(0xa5e8fa), rgb(0x3fb6e4), rgb(0x3fb6e4), 0.08, {rgb(0x123f8f), rgb(0xd2401a), rgb(0x6a2bb0)}},
    {rgb(0x14123c), rgb(0x3a2b85), rgb(0x4a3a9c), 0.08, {rgb(0xffd93d), rgb(0x7ff0e0), rgb(0xffb3e0)}},
});

}  // namespace

Mood mood_of(const Scene& scene, const Palette& own, Brush& brush) {
    constexpr Colour arrow_red = rgb(0xe02a24);
    Mood mood{scene, brush.pick(scene.lights), brush.pick(scene.weathers), brush.pick(scene.skylines)};
    if (mood.is_dark() && mood.weather == Weather::rainbow) mood.weather = Weather::clouds;
    // In black ink, rain would only be scratches.
    if (!brush.is_in_colour() && mood.weather == Weather::rain) mood.weather = Weather::clouds;
    const Lighting& lighting = lightings.at(static_cast<std::size_t>(mood.light));
    mood.zenith = lighting.zenith;
    mood.haze = lighting.haze;
    mood.cast = lighting.cast;
    mood.cast_share = lighting.cast_share;
    mood.ground = mood.lit(brush.pick(scene.ground.colours));

    const Material& material = scene.material;
    mood.floor = own.maze.value_or(material.floor);
    mood.body = material.bodies.empty() ? darker(mood.ground, 0.15) : brush.pick(material.bodies);
    if (own.wall && material.style == PassageStyle::lines) mood.body = *own.wall;
    mood.edge = own.wall ? darker(*own.wall, 0.4) : material.edge.value_or(darker(mood.body, 0.55));
    mood.accent = material.accent.value_or(lighter(mood.body, 0.3));
    mood.title = own.title.value_or(brush.pick(lighting.titles));
    mood.arrow = own.route.value_or(arrow_red);
    return mood;
}

}  // namespace mazepress
