#pragma once

#include "compiler/model/manifest/scene.hpp"
#include "compiler/pipeline/4_layout/scene/brush.hpp"

namespace mazepress {

/// The light, the weather and the colours that one page has taken from its scene's lists.
struct Mood {
    const Scene& scene;
    Light light;
    Weather weather;
    Skyline skyline;
    Colour zenith{};
    Colour haze{};  ///< The sky at the horizon.
    Colour cast{};  ///< The light lends `cast_share` of this to all that lies under it.
    double cast_share = 0;
    Colour ground{};
    Colour floor{};
    Colour body{};  ///< Of the walls, or of the passages' border.
    Colour edge{};
    Colour accent{};
    Colour title{};
    Colour arrow{};
    InBlack ground_in_black = InBlack::paper;

    bool is_dark() const { return light == Light::night || light == Light::space; }
    /// True for a scene in the sky or in space, where nothing can stand.
    bool is_aloft() const { return skyline == Skyline::none || skyline == Skyline::clouds; }
    /// It is one even where its grid is too coarse for the shape of a ship.
    bool is_a_ship() const { return scene.lie.reliefs.front() == Relief::ship; }
    Colour lit(const Colour& colour) const { return mixed(colour, cast, cast_share); }
    /// The colour of the ground's surface at the horizon.
    Colour surface() const { return scene.ground.turf ? lit(*scene.ground.turf) : ground; }
};

/// Any of the `own` colours come before the scene's.
Mood mood_of(const Scene& scene, const Palette& own, Brush& brush);

}  // namespace mazepress
